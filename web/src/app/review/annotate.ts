// Adds a review's marks, reasons and lines to the analysis of its game.
import { applyEdit } from "../../model/study/edits";
import { findStudy } from "../../model/study/reopen";
import {
  isLegalTree,
  saveStudy,
  newId,
  newStudy,
  studies,
  type Study,
} from "../../model/study/study";
import { describeVerdict } from "../../widgets/coach/words";
import { pageUrl } from "../../base/address/pages";
import { inStandardWords } from "../../base/i18n/sideWords";
import { addLine } from "../../model/records/lines";
import { changeNode, ROOT, type Tree } from "../../model/records/tree";
import type { Color, Game } from "../../model/rules";
import { type LinkedGame, linkedGameTree, linkedGameUrl } from "../../model/links/review";
import { type ReviewedMove, SYMBOLS } from "../../model/review/reviewedMoves";
import { hasRefutation } from "./lines";

/** The NAGs (numeric annotation glyphs) `$1` to `$6` are the marks `!` to `?!`. */
const LAST_MARK_NAG = 6;

/** Goes to the analysis page, with the moves reviewed so far as annotations. */
export function continueInAnalysis(
  linkedGame: LinkedGame,
  moves: ReviewedMove[],
  ply: number,
  bottom: Color,
): void {
  const [saved, study] = studyToAnnotate(linkedGame);
  const { tree, ids } = annotated(study.tree, linkedGame.game, moves);
  const at = ids[ply] ?? ROOT;
  const next = tree === study.tree ? { ...study, at } : applyEdit(study, { tree, at });
  saveStudy(saved, { ...next, bottom });
  // If storage is unavailable, pass the moves in the URL instead.
  const kept = studies.isSaved(saved);
  location.assign(kept ? pageUrl("analysis", { saved }) : linkedGameUrl("analysis", linkedGame));
}

/** The node from which `game` is played: the root, or a change of position. */
function startOf(tree: Tree, { variant, fen }: Game): number | undefined {
  if (tree.variant !== variant) return undefined;
  return tree.fen === fen ? ROOT : tree.nodes.find(({ setup }) => setup === fen)?.id;
}

/** The analysis that the review was started from, or else an earlier one of this game, or a new one. */
function studyToAnnotate(linkedGame: LinkedGame): [string, Study] {
  const { study: id = "", game } = linkedGame;
  const named = studies.all.peek().get(id);
  if (named && isLegalTree(named.tree) && startOf(named.tree, game) !== undefined)
    return [id, named];
  const tree = linkedGameTree(linkedGame);
  return findStudy({ tree }) ?? [newId(), newStudy(tree)];
}

/** `tree` with the review of `game`, and the id of the node after each number of plies. */
export function annotated(
  tree: Tree,
  game: Game,
  moves: ReviewedMove[],
): { tree: Tree; ids: number[] } {
  const start = startOf(tree, game) ?? ROOT;
  const texts = game.routes.map(({ text }) => text);
  const played = addLine(tree, start, texts, true);
  const ids = [start, ...played.ids];
  const reviewed = moves.reduce(
    (result, move) => withVerdict(result, move, ids[move.ply - 1] ?? ROOT, ids[move.ply] ?? ROOT),
    played.tree,
  );
  return { tree: reviewed, ids };
}

/** Adds one verdict's mark, comment and lines, keeping the player's own mark and comment. */
function withVerdict(tree: Tree, move: ReviewedMove, before: number, id: number): Tree {
  const { mark, best, replies, color } = move;
  const node = tree.nodes.find((it) => it.id === id);
  if (!mark || !node || move.provisional) return tree;
  const better = addLine(tree, before, best, true).tree;
  const lines = addLine(better, id, hasRefutation(move) ? replies : [], true).tree;
  const isMarked = Boolean(node.mark) || node.nags?.some((nag) => nag >= 1 && nag <= LAST_MARK_NAG);
  // An earlier review annotated this move. Its comment may have been edited or be in another
  // language, so do not add a second one.
  if (lines === tree && isMarked && node.comment) return tree;
  // The game may be shared, so name the sides by colour rather than as "you".
  const sentence = inStandardWords(() => describeVerdict(move, tree.variant, color, undefined));
  const comment = node.comment?.includes(sentence) ? [node.comment] : [node.comment, sentence];
  return changeNode(lines, id, {
    mark: isMarked ? node.mark : SYMBOLS[mark],
    comment: comment.filter(Boolean).join(" "),
  });
}
