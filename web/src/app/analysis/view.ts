import { useMemo } from "preact/hooks";
import { addLine } from "../../model/records/lines";
import { lineTo, outline, pathTo, sequel, type Spot, type Tree } from "../../model/records/tree";
import { type Game, replay } from "../../model/rules";
import { change, edit, preview } from "./desk";
import { isComplete } from "../../model/study/edits";
import type { Study } from "../../model/study/study";

/** A study as the parts of the page see it. */
export interface View {
  study: Study;
  /** The study's tree, and any moves that are only being looked at. */
  tree: Tree;
  /** The ids of those moves. */
  unsaved: ReadonlySet<number>;
  root: Spot;
  /** The node on the board, and the game that leads to it. */
  spot: Spot;
  game: Game;
  /** From the root through `spot` to the end. */
  line: Spot[];
  /** Puts a node of `tree` on the board. */
  show: (spot: Spot) => void;
  /** Goes to the move with this text, adding it and the way to it if it is legal and new. */
  play: (move: string) => void;
  /** As `play`, but nothing is added to the study. */
  look: (move: string) => void;
}

export function useView(study: Study): View {
  const { tree: saved, at } = study;
  const complete = isComplete(study);
  // Another tab may have gone to another move, which the preview does not follow from.
  const previewed = preview.value?.from === at ? preview.value : undefined;
  const { tree, ids, unsaved, root, spots } = useMemo(() => {
    const from = saved.nodes.some(({ id }) => id === at) ? previewed?.moves : undefined;
    const grown = addLine(saved, at, from ?? [], complete);
    const added = grown.tree.nodes.slice(saved.nodes.length).map(({ id }) => id);
    return { ...grown, unsaved: new Set(added), ...outline(grown.tree) };
  }, [saved, complete, previewed?.from, previewed?.moves]);
  const { moves = [], shown = 0 } = previewed ?? {};
  const spot = spots.get(ids[shown - 1] ?? at) ?? root;
  const played = lineTo(tree, spot);
  // It stays the same object while a comment is typed, so that the engine goes on undisturbed.
  const game = useMemo(() => replay(played), [JSON.stringify(played)]);

  const show = ({ node: { id } }: Spot): void => {
    if (!unsaved.has(id)) change({ at: id });
    else if (ids.includes(id)) preview.value = { from: at, moves, shown: ids.indexOf(id) + 1 };
    // Only the repeat of the game's last move is left, and it stands for that move.
    else change({ at });
  };
  const go = (move: string, keep: boolean): void => {
    if (!game.position.routes.some(({ text }) => text === move)) return;
    const from = spots.has(at) ? at : root.node.id;
    const way = [...moves.slice(0, shown), move];
    const grown = addLine(saved, from, way, complete);
    if (keep || grown.tree === saved) return edit({ tree: grown.tree, at: grown.ids.at(-1) ?? at });
    if (from !== at) change({ at: from });
    preview.value = { from, moves: moves[shown] === move ? moves : way, shown: way.length };
  };
  return {
    study,
    tree,
    unsaved,
    root,
    spot,
    game,
    line: [...pathTo(spot), ...sequel(spot).slice(1)],
    show,
    play: (move) => go(move, true),
    look: (move) => go(move, false),
  };
}
