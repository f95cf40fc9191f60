// How long the computer takes over a move. Times are in milliseconds.
import { TOP_LEVEL } from "../../model/player/setup";
import { type Game, readPosition } from "../../model/rules";

/** An instant reply is hard to follow, so even a forced move waits this long. */
export const SHORTEST_PAUSE_MS = 350;

/** What the hardest move adds to that, on average. */
const HARD_MOVE_MS = 1600;

/** More moves than this are no harder to choose among. */
const MANY_MOVES = 10;

/** People play the opening from habit, so difficulty only counts in full after this many plies. */
const OPENING_PLIES = 10;

/** From 0 for a forced move to 1 for many moves, half of them or more into a capture. */
export function difficultyOf({ variant, fen, position, routes }: Game): number {
  const outcomes = new Set(position.routes.map(({ after }) => after));
  if (outcomes.size <= 1) return 0;
  const risky = [...outcomes].filter(
    (after) => readPosition(variant, after).routes[0]?.victims.length,
  );
  const breadth = Math.min(1, outcomes.size / MANY_MOVES);
  const danger = Math.min(1, (2 * risky.length) / outcomes.size);
  const isUsualStart = fen === readPosition(variant).fen;
  const novelty = isUsualStart ? Math.min(1, (routes.length + 1) / OPENING_PLIES) : 1;
  return (0.4 * breadth + 0.6 * danger) * novelty;
}

/** The pause of a person who plays at `level`. `chance`, from 0 to 1, keeps it from being regular. */
export function pauseFor(level: number, difficulty: number, chance: number): number {
  // The top level really thinks, so it has no need to pretend.
  if (level === TOP_LEVEL) return SHORTEST_PAUSE_MS;
  return SHORTEST_PAUSE_MS + Math.round(HARD_MOVE_MS * difficulty * (0.7 + 0.6 * chance));
}

/** The computer's clock, as the engine takes it. */
export interface TimeLeft {
  remaining: number;
  increment: number;
}

/** Cuts a wait down to what the computer can afford on every move. */
export function affordable(wait: number, clock: TimeLeft | undefined): number {
  if (!clock) return wait;
  const { remaining, increment } = clock;
  return Math.floor(Math.min(wait, remaining / 40 + increment / 2, remaining / 4));
}
