import type { Tactic } from "../../generated/engine";
import type { Color, Route } from "../../model/rules";

/** Where the pieces stand that `attacker` takes in `routes`, before the first of those is played. */
function targetsOf(routes: Route[], attacker: Color): string[] {
  // Going backwards, follow each victim to the square that it came from.
  return routes.reduceRight<string[]>(
    (targets, { color, squares, victims }) =>
      color === attacker
        ? [...targets, ...victims]
        : targets.map((square) => (square === squares.at(-1) ? (squares[0] ?? square) : square)),
    [],
  );
}

/** The squares that a tactic is about: where a breakthrough crowns, or else the pieces that it wins. */
export function tacticSquares(motif: Tactic["motif"], routes: Route[], attacker: Color): string[] {
  if (motif !== "breakthrough") return targetsOf(routes, attacker);
  return routes.find(({ color, crowns }) => crowns && color === attacker)?.squares.slice(-1) ?? [];
}
