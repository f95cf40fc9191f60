// A review as a game with marks, reasons and lines, to be studied further or exported.
import { keepStudy, newId, newStudy, studies } from "../analysis/study";
import { describeVerdict } from "../coach/words";
import { pageUrl } from "../pages";
import { addMoves, branch, changeNode, type Tree } from "../records/tree";
import type { Color } from "../rules";
import { type Subject, subjectTree, subjectUrl } from "./link";
import { type Judged, SYMBOLS } from "./story";

/** Leaves for the analysis board, with what has been reviewed so far. */
export function study(subject: Subject, moves: Judged[], at: number, bottom: Color): void {
  const saved = newId();
  keepStudy(saved, newStudy(annotated(subject, moves), { at, bottom, edited: true }));
  // Where nothing can be stored, the address can still carry the moves.
  const kept = studies.isKept(saved);
  location.assign(kept ? pageUrl("analysis", { saved }) : subjectUrl("analysis", subject));
}

function annotated(subject: Subject, moves: Judged[]): Tree {
  const { routes } = subject.game;
  return moves.reduce((tree, move) => {
    const { mark, reason, best, color, ply } = move;
    if (!mark) return tree;
    // Whoever is sent the game is not "you", so the sides go by their colours.
    const comment = describeVerdict(move, tree.variant, color, undefined);
    const [better] = addMoves(
      changeNode(tree, ply, { mark: SYMBOLS[mark], comment }),
      ply - 1,
      best,
    );
    if (reason?.kind !== "allows") return better;
    if (ply < routes.length) return addMoves(better, ply, reason.tactic.line)[0];
    // After the last move the line would pass for the game, so it repeats that move as a variation.
    return addMoves(...branch(better, ply - 1, routes[ply - 1]?.text ?? ""), reason.tactic.line)[0];
  }, subjectTree(subject));
}
