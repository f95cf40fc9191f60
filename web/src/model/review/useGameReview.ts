import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { nextTask } from "../../base/ui/nextTask";
import type { Verdict } from "../../generated/engine";
import { type Obstacle, type TaskRun, useEngineTask } from "../engine/useEngineTask";
import type { Color, Game } from "../rules";
import { judgeGame } from "./judge";
import { keepReview, keptReviews } from "./kept";
import { reviewKey } from "./key";
import { addToLog, logEntry, type LoggedGame } from "./log";
import { sourceOf } from "./ownGame";
import { packVerdicts, unpackInBatches, unpackVerdicts } from "./packing";
import type { ReviewedMove } from "./reviewedMoves";

export interface GameReview {
  /** The moves judged so far, in the game's order. They arrive from the last to the first. */
  moves: ReviewedMove[];
  /** The share of the moves that have their final verdict, from 0 to 1. */
  progress: number;
  finished: boolean;
  /** The player's accuracy and mistakes, once the review is finished, if the game is their own. */
  entry: LoggedGame | undefined;
  /** Why the review cannot continue, for `EngineNotice`. */
  obstacle: Obstacle | undefined;
}

function reviewed(game: Game, start: number, verdicts: Verdict[]): ReviewedMove[] {
  return verdicts.flatMap((verdict, index) => {
    const route = game.routes[start + index];
    return route ? [{ ...verdict, color: route.color, ply: start + index + 1 }] : [];
  });
}

function keptText(key: string): string | undefined {
  return keptReviews.value.find((review) => review.key === key)?.verdicts;
}

const preloaded = new WeakMap<Game, Verdict[] | undefined>();

/** Reads the stored review of `game` in short tasks, so that `useGameReview` need not in one. */
export async function preloadReview(game: Game): Promise<void> {
  const text = keptText(reviewKey(game));
  if (text === undefined) return;
  await nextTask();
  preloaded.set(game, await unpackInBatches(game, text));
}

function keptMoves(game: Game, key: string): ReviewedMove[] {
  const text = keptText(key);
  const verdicts = preloaded.get(game) ?? (text ? unpackVerdicts(game, text) : undefined);
  return reviewed(game, 0, verdicts ?? []);
}

/** `moves` with `fresh` in their places. A first look never replaces a final verdict. */
function merged(moves: ReviewedMove[], fresh: ReviewedMove[]): ReviewedMove[] {
  const final = [...moves, ...fresh].filter((move) => !move.provisional);
  const byPly = new Map([...moves, ...fresh, ...final].map((move) => [move.ply, move]));
  return [...byPly.values()].toSorted((a, b) => a.ply - b.ply);
}

/**
 * The review of `game`, read from storage or else computed and stored. If the player had `side`
 * of it, the game also goes into the log. Nothing is done while `game` is `undefined`.
 */
export function useGameReview(game: Game | undefined, side: Color | undefined): GameReview {
  const key = useMemo(() => (game?.routes.length ? reviewKey(game) : undefined), [game]);
  const kept = useMemo(() => (game && key ? keptMoves(game, key) : []), [key]);
  const [computed, setComputed] = useState<{ key: string; moves: ReviewedMove[]; all?: true }>();
  const own = computed?.key === key ? computed : undefined;
  const moves = own?.moves ?? kept;
  const finished = kept.length > 0 || own?.all === true;

  const compute = async (game: Game, key: string, run: TaskRun): Promise<void> => {
    const verdicts = await judgeGame(game, run, (start, batch, provisional) => {
      if (!run.isCurrent) return;
      if (!provisional) run.progress();
      const fresh = reviewed(game, start, batch).map((move) => ({ ...move, provisional }));
      setComputed((now) => ({ key, moves: merged(now?.key === key ? now.moves : [], fresh) }));
    });
    if (!verdicts || !run.isCurrent) return;
    const text = packVerdicts(game, verdicts);
    keepReview({ key, verdicts: text });
    // Packing rounds the chances, so show what a later visit will show.
    await nextTask();
    const rounded = await unpackInBatches(game, text);
    if (run.isCurrent)
      setComputed({ key, moves: reviewed(game, 0, rounded ?? verdicts), all: true });
  };
  const obstacle = useEngineTask(
    game && key !== undefined && !finished && ((run) => compute(game, key, run)),
    [key],
  );

  const entry = useMemo(() => {
    if (!game || !side || !finished) return undefined;
    const [found, source] = [logEntry(game, moves, side), sourceOf(game, side)];
    return found && source ? { ...found, source } : undefined;
  }, [key, side, finished]);
  useLayoutEffect(() => entry && addToLog(entry), [entry]);
  const progress = moves.filter((move) => !move.provisional).length / (game?.routes.length || 1);
  return { moves, progress, finished, entry, obstacle };
}
