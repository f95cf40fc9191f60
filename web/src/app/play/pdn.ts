// A game on this device as PDN, with the tags that the server gives an online one.
import { t } from "../../base/i18n";
import { writePdn } from "../../model/records";
import { scoreOf, treeOf } from "../../model/records/tree";
import type { Color, Game } from "../../model/rules";
import type { LocalClock } from "../../model/player/games";
import type { LocalSession } from "./localSession";

/** The milliseconds that the mover had left after each move. */
function timesAfterMoves({ base, increment, spent }: LocalClock, { routes }: Game): number[] {
  const left = { white: base * 1000, black: base * 1000 };
  return routes.map(({ color }, ply) => (left[color] += increment * 1000 - (spent[ply] ?? 0)));
}

export function localPdn({ saved, game, ending }: LocalSession): Promise<string> {
  const { computer, clock, started } = saved;
  const name = (color: Color): string => {
    if (!computer) return "?";
    return color === computer.side ? t("you") : t("computer-level", { level: computer.level });
  };
  const day = new Date(started);
  const date = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  const tree = treeOf(game, {
    Event: computer ? "Game against the computer" : "Game on one device",
    Site: "Naname",
    Date: date.map((part) => String(part).padStart(2, "0")).join("."),
    White: name("white"),
    Black: name("black"),
    TimeControl: clock && `${clock.base}+${clock.increment}`,
    Termination: ending?.reason,
  });
  const left = clock ? timesAfterMoves(clock, game) : [];
  const nodes = tree.nodes.map((node) => ({ ...node, clock: left[node.id - 1] }));
  return writePdn({ ...tree, nodes, result: scoreOf(ending) });
}
