// The result of each game against the computer. Results are stored apart from the games, so that
// deleting a game does not change the record.
import * as v from "valibot";
import { lazyCollection } from "../../base/storage";
import type { LocalGame } from "../player/games";
import { Level, TOP_LEVEL } from "../player/setup";
import { USUAL_THINK } from "../player/timeControl";
import { type Color, type Ending, readPosition, type Variant } from "../rules";

export const OUTCOMES = ["won", "drawn", "lost"] as const;

export type Outcome = (typeof OUTCOMES)[number];

const Result = v.object({
  /** See `resultKey`. */
  game: v.string(),
  /** When the game ended, in milliseconds since 1970. */
  at: v.number(),
  level: Level,
  outcome: v.picklist(OUTCOMES),
  aided: v.boolean(),
});

export type Result = v.InferOutput<typeof Result>;

/** By variant, from the oldest to the latest. */
export const results = lazyCollection<Result[]>("results", v.array(Result));

export function resultsOf(variant: Variant): Result[] {
  return results.get(variant) ?? [];
}

/** Unlike the game's id, this is the same for every copy that an import makes of it. */
export function resultKey({ started, computer }: LocalGame): string {
  return `${started.toString(36)}.${computer?.seed.toString(36)}`;
}

export function outcomeOf({ winner }: Ending, side: Color): Outcome {
  if (!winner) return "drawn";
  return winner === side ? "won" : "lost";
}

/** On a clock of fewer seconds, the top level soon has less than its usual time for a move. */
const FULL_STRENGTH_BASE = 60;

/** The top level thinks by time, so with too little of it, it is no longer that level. */
function isHurried({ computer, clock }: LocalGame): boolean {
  if (computer?.level !== TOP_LEVEL) return false;
  const isShortClock = clock !== undefined && clock.base < FULL_STRENGTH_BASE;
  return isShortClock || (computer.think ?? USUAL_THINK) < USUAL_THINK;
}

/** Returns `undefined` for a game that says nothing certain about the player's strength. */
export function resultOf(saved: LocalGame, ending: Ending): Result | undefined {
  const { variant, fen, moves, ballot = 0, computer, updated } = saved;
  if (!computer || saved.aided === undefined || isHurried(saved)) return undefined;
  const isUsualStart = readPosition(variant, fen).fen === readPosition(variant).fen;
  // Resigning before a second move only calls the game off.
  if (!isUsualStart || saved.chosen || moves.length - ballot < 4) return undefined;
  const outcome = outcomeOf(ending, computer.side);
  const aided = saved.aided || saved.warned !== undefined;
  return { game: resultKey(saved), at: updated, level: computer.level, outcome, aided };
}

/** A game counts once, with the result that it had first. */
export function mergeResults(own: Result[], theirs: Result[]): Result[] {
  const first = new Map<string, Result>();
  for (const result of [...own, ...theirs].toSorted((a, b) => a.at - b.at))
    if (!first.has(result.game)) first.set(result.game, result);
  return [...first.values()];
}

export function recordResult(saved: LocalGame, ending: Ending): void {
  const result = resultOf(saved, ending);
  if (!result) return;
  results.update(saved.variant, (known = []) =>
    known.some(({ game }) => game === result.game) ? known : mergeResults(known, [result]),
  );
}

/** The unaided games by outcome, and how many others there were. */
export type LevelRecord = Record<Outcome | "aided", number>;

export function recordAgainst(all: Result[], level: number): LevelRecord {
  const record = { won: 0, drawn: 0, lost: 0, aided: 0 };
  for (const result of all)
    if (result.level === level) record[result.aided ? "aided" : result.outcome] += 1;
  return record;
}
