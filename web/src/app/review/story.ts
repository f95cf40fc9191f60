// The few sentences with which a review opens. They name no better move, so each can still be tried.
import { t } from "../../base/i18n";
import { percent } from "../../base/ui/percent";
import type { LinkedGame } from "../../model/links/review";
import { chancesOf, markedMoves, type ReviewedMove } from "../../model/review/reviewedMoves";
import { topicName, topicOf, TOPICS } from "../../model/review/topics";
import { type Color, COLORS, opponent } from "../../model/rules";
import { who } from "../../widgets/coach/words";
import { loserOf, NOT_LOSING, type Slide } from "./decline";
import type { Findings } from "./findings";
import { moveNumber } from "./words";

/** With these chances a player has a lead that should win. */
const WINNING = 0.75;

/** That a game was level is worth saying only after this many plies. */
const OPENING_PLIES = 8;

const isLevel = (chances: number): boolean => Math.min(chances, 1 - chances) >= NOT_LOSING;

function slideValues(
  linked: LinkedGame,
  slide: Slide,
): Record<"who" | "before" | "after" | "from" | "to", string | number> {
  return {
    who: who(slide.color, linked.side),
    before: percent(slide.before),
    after: percent(slide.after),
    from: moveNumber(linked, slide.from),
    to: moveNumber(linked, slide.to),
  };
}

/** A winning lead that `color` had, and no longer has at the end. */
function leadLost(linked: LinkedGame, moves: ReviewedMove[], color: Color): string | undefined {
  const own = moves.filter((move) => move.color === color);
  const peak = own.toSorted((a, b) => b.before - a.before)[0];
  if (!peak || peak.before < WINNING || loserOf(moves) === opponent(color)) return undefined;
  const values = { before: percent(peak.before), at: moveNumber(linked, peak.ply) };
  return t("review-story-lead-lost", { who: who(color, linked.side), ...values });
}

/** How the game stood before it was decided. */
function course(linked: LinkedGame, moves: ReviewedMove[], findings: Findings): string | undefined {
  const { side } = linked;
  const [{ decline }, loser] = [findings, loserOf(moves)];
  if (loser && !decline) return t("review-story-ahead", { who: who(opponent(loser), side) });
  const chances = chancesOf("white", moves);
  if (chances.every(isLevel)) return t("review-story-even");
  const colors = side ? [side, opponent(side)] : COLORS;
  const lost = colors.map((color) => leadLost(linked, moves, color)).find(Boolean);
  const until = Math.min(
    chances.findIndex((it) => !isLevel(it)),
    decline?.turningPoint?.ply ?? decline?.from ?? Infinity,
  );
  if (lost || until < OPENING_PLIES) return lost;
  return t("review-story-level", { at: moveNumber(linked, until) });
}

function decision(linked: LinkedGame, { decline }: Findings): string | undefined {
  const move = decline?.turningPoint;
  if (!move) return decline && t("review-story-slide", slideValues(linked, decline));
  return t("review-story-turn", {
    at: moveNumber(linked, move.ply),
    move: linked.game.routes[move.ply - 1]?.text ?? "",
    who: who(move.color, linked.side),
    before: percent(move.before),
    after: percent(move.after),
  });
}

/** For a game that was resigned, lost on time or drawn before the position called for it. */
function earlyEnd({ result, side }: LinkedGame, moves: ReviewedMove[]): string | undefined {
  const loser = loserOf(moves);
  const short = result === "draw" ? loser && opponent(loser) : result && opponent(result);
  if (!short || short === loser) return undefined;
  const after = percent(chancesOf(short, moves).at(-1) ?? 0.5);
  return t("review-story-still", { who: who(short, side), after });
}

/** The viewer's own play: that it was clean, that it drifted, or its commonest kind of mistake. */
function play(linked: LinkedGame, moves: ReviewedMove[], findings: Findings): string | undefined {
  const [{ side }, { decline, drift }] = [linked, findings];
  const marked = markedMoves(moves, side);
  if (marked.length === 0) {
    if (decline && (!side || decline.color === side)) return undefined;
    if (drift) return t("review-story-drift", slideValues(linked, drift));
    return t(side ? "review-clean-yours" : "review-clean");
  }
  const [commonest] = TOPICS.map((topic) => ({
    topic,
    count: marked.filter((move) => topicOf(move.reason) === topic).length,
  })).toSorted((a, b) => b.count - a.count);
  if (!side || !commonest || commonest.count < 2) return undefined;
  return t("review-story-topic", { topic: topicName(commonest.topic), count: commonest.count });
}

const MAX_SENTENCES = 3;

export function storyOf(linked: LinkedGame, moves: ReviewedMove[], findings: Findings): string[] {
  const sentences = [
    course(linked, moves, findings),
    decision(linked, findings),
    earlyEnd(linked, moves),
    play(linked, moves, findings),
  ].filter((sentence) => sentence !== undefined);
  return sentences.length > 0 ? sentences.slice(0, MAX_SENTENCES) : [t("review-story-open")];
}
