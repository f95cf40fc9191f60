// A game on this device as a record, with the tags that the server gives an online one.
import { t } from "../../base/i18n";
import { scoreOf, type Tree, treeOf } from "../records/tree";
import type { Color, Ending, Game } from "../rules";
import type { LocalClock, LocalGame } from "./games";

/** The milliseconds that the mover had left after each move. */
function timesAfterMoves({ base, increment, spent }: LocalClock, { routes }: Game): number[] {
  const left = { white: base * 1000, black: base * 1000 };
  return routes.map(({ color }, ply) => (left[color] += increment * 1000 - (spent[ply] ?? 0)));
}

/** The local day of a time in milliseconds, as a `Date` tag has it. */
export function pdnDate(time: number): string {
  const day = new Date(time);
  const date = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  return date.map((part) => String(part).padStart(2, "0")).join(".");
}

export function localTree(saved: LocalGame, game: Game, ending: Ending | undefined): Tree {
  const { computer, clock, started } = saved;
  const name = (color: Color): string => {
    if (!computer) return "?";
    return color === computer.side ? t("you") : t("computer-level", { level: computer.level });
  };
  const tree = treeOf(game, {
    Event: computer ? "Game against the computer" : "Game on one device",
    Site: "Naname",
    Date: pdnDate(started),
    White: name("white"),
    Black: name("black"),
    TimeControl: clock && `${clock.base}+${clock.increment}`,
    Termination: ending?.reason,
  });
  const left = clock ? timesAfterMoves(clock, game) : [];
  const nodes = tree.nodes.map((node) => ({ ...node, clock: left[node.id - 1] }));
  return { ...tree, nodes, result: scoreOf(ending) };
}
