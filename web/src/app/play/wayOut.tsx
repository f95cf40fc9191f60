import type { VNode } from "preact";
import { isWeightsFailure } from "../../model/engine/errors";
import type { Obstacle } from "../../model/engine/useEngineTask";
import { t } from "../../base/i18n";
import { pageUrl } from "../../base/address/pages";
import { Button } from "../../base/ui/Button";
import type { LocalSession } from "./localSession";
import type { Computer } from "./useComputer";

/** The strongest level that plays without the weights. */
const FALLBACK_LEVEL = 5;

/** When the computer cannot move: a button for a lower level or a two-player game, if one would help. */
export function wayOut(
  { saved, update }: LocalSession,
  computer: Computer,
  { cause }: Obstacle,
): VNode | undefined {
  if (cause === "simd") {
    const href = pageUrl("play", { mode: "device", variant: saved.variant });
    return <Button label={t("engine-two-players")} href={href} />;
  }
  if (!isWeightsFailure(cause) || computer.level <= FALLBACK_LEVEL) return undefined;
  return (
    <Button
      label={t("engine-lower-level", { level: FALLBACK_LEVEL })}
      onClick={() => update({ computer: { ...computer, level: FALLBACK_LEVEL } })}
    />
  );
}
