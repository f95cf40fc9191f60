// What each of a hint's three steps says and draws. Every sentence claims only what
// crates/coach/src/idea.rs has checked.
import { t } from "../../base/i18n";
import { joinSentences } from "../../base/ui/sentences";
import type { Hint, Idea, Tactic } from "../../generated/engine";
import type { Topic } from "../../model/review/topics";
import { type Position, replay, type Route } from "../../model/rules";
import type { Arrow } from "../board/Board";
import { tacticSquares } from "./targets";
import { counts, deepMotif, withDetails } from "./words";

export interface HintStep {
  text: string;
  marks: string[];
  arrows: Arrow[];
}

const LESSONS: Partial<Record<Idea, Topic>> = {
  choose_capture: "capture",
  careful: "capture",
  defend: "threat",
  threaten: "threat",
  crown: "breakthrough",
  run: "breakthrough",
  advance: "breakthrough",
  exchange: "exchange_when_behind",
  simplify: "exchange_when_behind",
  centre: "centre",
  support: "stranded_man",
  connect: "stranded_man",
  restrict: "few_safe_moves",
};

/** The topic whose lesson teaches the hint's idea, if one does. */
export function hintTopic({ idea, tactic, weakness }: Hint): Topic | undefined {
  return tactic?.motif ?? weakness ?? LESSONS[idea];
}

/** The idea, why that piece, and what the move achieves. */
type Sentences = [idea: string, piece: string, gain: string];

function tacticSentences(tactic: Tactic, square: string): Sentences {
  const wording = tactic.proven ? tactic.motif : deepMotif(tactic);
  const values = counts(tactic);
  const gain =
    tactic.motif === "breakthrough" || tactic.motif === "finish" ? tactic.motif : "material";
  const lead = t(`hint-gain-${gain}`, { ...values, proof: tactic.proven ? "proven" : "deep" });
  return [
    t(`hint-${wording}`, values),
    t(`hint-piece-${tactic.proven ? tactic.motif : "deep"}`, { square }),
    withDetails(lead, tactic, "you"),
  ];
}

function sentences(hint: Hint, route: Route, marked: number): Sentences {
  const { idea, tactic, weakness = "", squares } = hint;
  const [square = "", to = ""] = [route.squares[0], route.squares.at(-1)];
  if (tactic) return tacticSentences(tactic, square);
  const plain = idea === "tactic" ? "quiet" : idea;
  const role = squares.includes(square) ? "marked" : "other";
  return [
    t(`hint-${plain}`, { weakness, count: marked }),
    t(`hint-piece-${plain}`, { square, role }),
    t(`hint-gain-${plain}`, { weakness, to, ...counts({ gives: 0, takes: route.victims.length }) }),
  ];
}

function ideaSquares({ variant, fen, turn }: Position, { tactic, squares }: Hint): string[] {
  if (!tactic) return squares;
  return tacticSquares(tactic.motif, replay({ variant, fen, moves: tactic.line }).routes, turn);
}

/** Step 1 gives the idea, step 2 the piece, and step 3 the move. */
export function hintStep(position: Position, hint: Hint, step: number): HintStep | undefined {
  const route = position.routes.find(({ text }) => text === hint.move);
  if (!route) return undefined;
  const squares = ideaSquares(position, hint);
  // These weaknesses are marked as they are after the move, which would show where it goes.
  const showsMove = hint.idea === "inflict" && hint.weakness !== "long_diagonal";
  const early = squares.filter((square) => !showsMove || square !== route.squares.at(-1));
  const [idea, piece, gain] = sentences(hint, route, early.length);
  if (step < 2) return { text: idea, marks: early, arrows: [] };
  if (step === 2) return { text: piece, marks: route.squares.slice(0, 1), arrows: [] };
  const text = joinSentences(t("hint-play", { move: hint.move }), gain);
  // A danger that the move avoids is no longer there to be shown.
  return { text, marks: hint.idea === "avoid" ? [] : squares, arrows: [route] };
}
