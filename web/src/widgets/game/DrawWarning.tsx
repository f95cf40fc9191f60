import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../base/i18n";
import type { Game } from "../../model/rules";
import { announce } from "../../base/ui/announce";
import { describeDrawRule } from "./words";

/** A count is shown once it has this many moves by each side left, or fewer. */
const NEAR = 10;

function warnings({ variant, countdown, occurrences }: Game): string[] {
  const moves = Math.ceil((countdown?.pliesLeft ?? Infinity) / 2);
  const counting = countdown && moves <= NEAR;
  return [
    ...(counting ? [t("draw-in", { moves, rule: describeDrawRule(variant, countdown.rule) })] : []),
    ...(occurrences > 1 ? [t("draw-repeating")] : []),
  ];
}

/** Lets the players see an automatic draw coming. */
export function DrawWarning({ game }: { game: Game }): VNode {
  const sentences = warnings(game);
  const said = sentences.join(" ");
  useEffect(() => {
    if (said) announce(said);
  }, [said]);
  return (
    <>
      {sentences.map((sentence) => (
        <p key={sentence} class="notice draw-warning">
          {sentence}
        </p>
      ))}
    </>
  );
}
