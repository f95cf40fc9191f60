// Display text for reviewed moves.
import { t } from "../../base/i18n";
import { numberingOf, type LinkedGame } from "../../model/links/review";

/** The move that brings the game to `ply`, numbered as in the move list: `12. 11-15` or `12… 22-18`. */
export function nameMove(linkedGame: LinkedGame, ply: number): string {
  const { routes } = linkedGame.game;
  const route = routes[ply - 1];
  if (!route) return t("review-start");
  const { first, opener } = numberingOf(linkedGame);
  const number = first + Math.floor((routes[0]?.color === opener ? ply - 1 : ply) / 2);
  return `${number}${route.color === opener ? "." : "…"} ${route.text}`;
}
