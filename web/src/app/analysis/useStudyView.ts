import { useMemo } from "preact/hooks";
import { addLine } from "../../model/records/lines";
import {
  lineTo,
  linkTree,
  pathTo,
  mainLineFrom,
  type LinkedNode,
  type Tree,
} from "../../model/records/tree";
import { type Game, replay } from "../../model/rules";
import { changeDisplay, edit, preview } from "./openStudy";
import { isComplete } from "../../model/study/edits";
import type { Study } from "../../model/study/study";

/** The view model: the open study with its previewed moves, and the commands to navigate it. */
export interface StudyView {
  study: Study;
  /** The study's tree, plus any previewed moves. */
  tree: Tree;
  /** The node ids of the previewed moves. */
  unsaved: ReadonlySet<number>;
  root: LinkedNode;
  /** The node on the board, and the game that leads to it. */
  current: LinkedNode;
  game: Game;
  /** From the root through `current` to the end. */
  line: LinkedNode[];
  /** Puts a node of `tree` on the board. */
  show: (to: LinkedNode) => void;
  /** Goes to a legal move. If it is new, adds it and any previewed moves before it to the study. */
  playMove: (move: string) => void;
  /** Like `playMove`, but adds nothing to the study. */
  previewMove: (move: string) => void;
  /** Previews a whole line from the board's position, and shows it after `plies` of its moves. */
  previewLine: (line: string[], plies: number) => void;
}

export function useStudyView(study: Study): StudyView {
  const { tree: saved, at } = study;
  const complete = isComplete(study);
  // Another tab may have moved to a different node, where the preview no longer applies.
  const previewed = preview.value?.from === at ? preview.value : undefined;
  const { tree, ids, unsaved, root, byId } = useMemo(() => {
    const from = saved.nodes.some(({ id }) => id === at) ? previewed?.moves : undefined;
    const extended = addLine(saved, at, from ?? [], complete);
    const added = extended.tree.nodes.slice(saved.nodes.length).map(({ id }) => id);
    return { ...extended, unsaved: new Set(added), ...linkTree(extended.tree) };
  }, [saved, complete, previewed?.from, previewed?.moves]);
  const { moves = [], shown = 0 } = previewed ?? {};
  const current = byId.get(ids[shown - 1] ?? at) ?? root;
  const played = lineTo(tree, current);
  // Memoized by value, so that typing a comment does not restart the engine.
  const game = useMemo(() => replay(played), [JSON.stringify(played)]);

  const show = ({ node: { id } }: LinkedNode): void => {
    if (!unsaved.has(id)) changeDisplay({ at: id });
    else if (ids.includes(id)) preview.value = { from: at, moves, shown: ids.indexOf(id) + 1 };
    // This is the copy of the game's last move that starts a variation after the game's end (see
    // `addLine`). Show the real move instead.
    else changeDisplay({ at });
  };
  const goAlong = (line: string[], plies: number, save: boolean): void => {
    if (!game.position.routes.some(({ text }) => text === line[0])) return;
    const from = byId.has(at) ? at : root.node.id;
    const path = [...moves.slice(0, shown), ...line];
    const extended = addLine(saved, from, path.slice(0, shown + plies), complete);
    if (save || extended.tree === saved)
      return edit({ tree: extended.tree, at: extended.ids.at(-1) ?? at });
    if (from !== at) changeDisplay({ at: from });
    preview.value = { from, moves: path, shown: shown + plies };
  };
  return {
    study,
    tree,
    unsaved,
    root,
    current,
    game,
    line: [...pathTo(current), ...mainLineFrom(current).slice(1)],
    show,
    playMove: (move) => goAlong([move], 1, true),
    // The next move of the preview keeps the rest of it.
    previewMove: (move) => goAlong(moves[shown] === move ? moves.slice(shown) : [move], 1, false),
    previewLine: (line, plies) => goAlong(line, plies, false),
  };
}
