import { useEffect, useRef } from "preact/hooks";
import { animationTime } from "../board/animation";
import { readOut } from "../board/readout";
import { t } from "../../base/i18n";
import type { Color, Ending, Game, Route } from "../../model/rules";
import { announce } from "../../base/ui/announce";
import { joinSentences } from "../../base/ui/sentences";
import { playSound } from "../../base/ui/sound";
import { describePly, describeReason, describeResult, describeTurn } from "./words";

/**
 * Says what the board does not: which game this is, how it stands after a move is taken back, that
 * a capture is due, or that it has just ended.
 */
export function useAnnouncements(
  game: Game,
  ending: Ending | undefined,
  side: Color | undefined,
): void {
  const { position, routes } = game;
  const plies = useRef<number | undefined>(undefined);
  useEffect(() => {
    const before = plies.current;
    plies.current = routes.length;
    if (ending) return;
    const turn = describeTurn(position, side);
    const reader = side === undefined || side === position.turn;
    if (before === undefined) {
      const rules = t("said-rules", { rules: t(`variant-${game.variant}-full`) });
      announce(joinSentences(rules, side && t("said-side", { color: side }), turn));
    } else if (routes.length < before) {
      announce(joinSentences(readOut("last", { position, lastMove: routes.at(-1) }), turn));
    } else if (reader && position.routes[0]?.victims.length) {
      announce(turn);
    }
  }, [position.fen]);

  const wasOver = useRef(ending !== undefined);
  useEffect(() => {
    if (ending && !wasOver.current) {
      announce(describeResult(ending, side));
      announce(describeReason(game.variant, ending, side));
      const last = game.ending && game.routes.at(-1);
      playSound("end", last ? animationTime(last) + 150 : 0);
    }
    wasOver.current = ending !== undefined;
  }, [ending === undefined]);
}

/** Says where stepping through a game has led. One step forward, the board says the move itself. */
export function announceStep(routes: Route[], from: number, to: number): void {
  if (to !== from + 1) announce(describePly(routes, to));
}
