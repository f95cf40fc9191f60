import type { VNode } from "preact";
import { EngineNotice } from "../engine/EngineNotice";
import { isAboutWeights } from "../engine/errors";
import type { Obstacle } from "../engine/useEngineTask";
import { t } from "../i18n";
import { pageUrl } from "../pages";
import { Button } from "../ui/Button";
import type { Table } from "./table";
import type { Computer } from "./useComputer";

/** The strongest level that plays without the weights. */
const FALLBACK_LEVEL = 5;

type Props = Table & { computer: Computer; obstacle: Obstacle };

/** Says why the computer cannot move, and offers a game that can be had. */
export function ComputerNotice({ saved, change, computer, obstacle }: Props): VNode {
  return (
    <EngineNotice obstacle={obstacle}>
      {isAboutWeights(obstacle.cause) && computer.level > FALLBACK_LEVEL && (
        <Button
          label={t("engine-lower-level", { level: FALLBACK_LEVEL })}
          onClick={() => change({ computer: { ...computer, level: FALLBACK_LEVEL } })}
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
