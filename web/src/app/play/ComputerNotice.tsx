import type { VNode } from "preact";
import { EngineNotice } from "../../widgets/engine/EngineNotice";
import { isWeightsFailure } from "../../model/engine/errors";
import type { Obstacle } from "../../model/engine/useEngineTask";
import { t } from "../../base/i18n";
import { pageUrl } from "../../base/address/pages";
import { Button } from "../../base/ui/Button";
import type { LocalSession } from "./localSession";
import type { Computer } from "./useComputer";

/** The strongest level that plays without the weights. */
const FALLBACK_LEVEL = 5;

type Props = LocalSession & { computer: Computer; obstacle: Obstacle };

/** Says why the computer cannot move, and offers a lower level or a two-player game instead. */
export function ComputerNotice({ saved, update, computer, obstacle }: Props): VNode {
  return (
    <EngineNotice obstacle={obstacle}>
      {isWeightsFailure(obstacle.cause) && computer.level > FALLBACK_LEVEL && (
        <Button
          label={t("engine-lower-level", { level: FALLBACK_LEVEL })}
          onClick={() => update({ computer: { ...computer, level: FALLBACK_LEVEL } })}
        />
      )}
      {obstacle.cause === "simd" && (
        <Button
          label={t("engine-two-players")}
          href={pageUrl("play", { mode: "device", variant: saved.variant })}
        />
      )}
    </EngineNotice>
  );
}
