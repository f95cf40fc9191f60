import { useEffect, useRef } from "preact/hooks";
import { readOut } from "../board/readout";
import { t } from "../../base/i18n";
import type { Color, Ending, Game, Route } from "../../model/rules";
import { announce } from "../../base/ui/announce";
import { joinSentences } from "../../base/ui/sentences";
import { celebrate, soundEnding } from "../moments/celebrate";
import { describePly, describeReason, describeResult, describeTurn } from "./words";

/**
 * Announces what the board does not: the variant and side at the start, the state after a takeback,
 * a compulsory capture, and the end of the game, which it also sounds or celebrates.
 */
export function useAnnouncements(
  game: Game,
  ending: Ending | undefined,
  side: Color | undefined,
  openedByMove: boolean,
): void {
  const { position, routes } = game;
  const plies = useRef<number | undefined>(undefined);
  useEffect(() => {
    const before = plies.current;
    plies.current = routes.length;
    if (ending) return;
    const turn = describeTurn(position, side);
    const isViewersTurn = side === undefined || side === position.turn;
    if (before === undefined) {
      const rules = t("said-rules", { rules: t(`variant-${game.variant}-full`) });
      announce(joinSentences(rules, side && t("said-side", { color: side }), turn));
    } else if (routes.length < before) {
      announce(joinSentences(readOut("last", { position, lastMove: routes.at(-1) }), turn));
    } else if (isViewersTurn && position.routes[0]?.victims.length) {
      announce(turn);
    }
  }, [position.fen]);

  const wasOver = useRef(ending !== undefined && !openedByMove);
  useEffect(() => {
    if (ending && !wasOver.current) {
      announce(describeResult(ending, side));
      announce(describeReason(game.variant, ending, side));
      markEnding(ending, side);
    }
    wasOver.current = ending !== undefined;
  }, [ending === undefined]);
}

/** Without a side, two players share the device or someone watches, so any win is celebrated. */
function markEnding({ winner, reason }: Ending, side: Color | undefined): void {
  if (!winner) soundEnding(reason === "aborted" ? "end" : "draw");
  else if (side === undefined || side === winner) celebrate("win");
  else soundEnding("loss");
}

/** Announces the position reached by stepping. The board itself announces a single step forward. */
export function announceStep(routes: Route[], from: number, to: number): void {
  if (to !== from + 1) announce(describePly(routes, to));
}
