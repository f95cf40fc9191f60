import { useEffect } from "preact/hooks";
import { t } from "../../base/i18n";
import type { Game } from "../../model/rules";
import { announce } from "../../base/ui/announce";
import { describeDrawRule } from "./words";

/** A count is shown once it has this many moves by each side left, or fewer. */
const NEAR = 10;

function warningOf({ variant, countdown, occurrences }: Game): string | undefined {
  const moves = Math.ceil((countdown?.pliesLeft ?? Infinity) / 2);
  // There is room for one warning, and a repetition is at most two moves each away.
  if (occurrences > 1 && moves > 2) return t("draw-repeating");
  if (!countdown || moves > NEAR) return undefined;
  return t("draw-in", { moves, rule: describeDrawRule(variant, countdown.rule) });
}

/** Announces and returns a sentence that lets the players see an automatic draw coming. */
export function useDrawWarning(game: Game | undefined, isOver: boolean): string | undefined {
  const warning = isOver || !game ? undefined : warningOf(game);
  useEffect(() => {
    if (warning) announce(warning);
  }, [warning]);
  return warning;
}
