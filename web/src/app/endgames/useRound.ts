import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { afterShowing } from "../../widgets/board/animation";
import type { Standing } from "../../generated/tables";
import { type Game, replay, type Variant } from "../../model/rules";
import { tablesCover } from "../../model/tables";
import { tablesWorker } from "../../model/tables/client";
import type { DrillSide } from "../../model/content/endgames";
import type { Lesson } from "./lessons";
import { isMistake } from "./progress";
import {
  recordHint,
  type Round,
  roundId,
  setShownRound,
  shownRound,
  savedRounds,
  unfinishedRounds,
  wasHinted,
} from "../../model/player/drills";

/** Long enough to see one's own move before it is answered. */
const REPLY_DELAY_MS = 400;

/**
 * `failed`: the worker gave an error. `unusable`: the tables prove no goal for the player in this
 * position.
 */
export type RoundError = "failed" | "unusable";

export interface RoundControls {
  /** Undefined until a position has been generated. */
  game: Game | undefined;
  aided: boolean;
  /** The worker's latest assessment in this round. It may be of an earlier move. */
  standing: Standing | undefined;
  /** Whether that assessment is of the current move. */
  isJudged: boolean;
  error: RoundError | undefined;
  change: (fields: Partial<Round>) => void;
  /** Records that a hint was shown. Restarting the position does not clear that. */
  markHinted: () => void;
  restart: () => void;
  /** Leaves this position for a fresh one. */
  newPosition: () => void;
  /** Asks the worker again, after it has failed. */
  retry: () => void;
}

export function generatePosition({ variant, drill }: Lesson, side: DrillSide): Promise<string> {
  const seed = Math.floor(Math.random() * 2 ** 32);
  return tablesWorker.call((calls) => calls.deal(variant, drill, side, seed));
}

function isPlayable(variant: Variant, { fen, moves }: Round): boolean {
  try {
    replay({ variant, fen, moves });
    return tablesCover(replay({ variant, fen, moves: [] }).position);
  } catch {
    return false;
  }
}

function newRound(lesson: Lesson, side: DrillSide, fen: string): Round {
  return { fen, moves: [], aided: wasHinted(roundId(lesson, side, fen)), updated: 0 };
}

/**
 * The saved round for the requested position, or a new round from it. If none is requested, the
 * round that this tab last showed, or else the latest unfinished one.
 */
function restoreRound(
  lesson: Lesson,
  side: DrillSide,
  requested: string | undefined,
): Round | undefined {
  const shown = shownRound(lesson, side)?.round;
  const fen = requested ?? shown?.fen;
  const saved = [...unfinishedRounds(lesson, side), ...(shown ? [shown] : [])].find(
    (round) => (fen ?? round.fen) === round.fen && isPlayable(lesson.variant, round),
  );
  return saved ?? (requested === undefined ? undefined : newRound(lesson, side, requested));
}

/**
 * Runs a round of a drill: generates a position, has the tables judge each move, and replies to the
 * moves that keep the goal.
 */
export function useRound(lesson: Lesson, side: DrillSide, fen: string | undefined): RoundControls {
  const { variant } = lesson;
  const [round, setRound] = useState(() => restoreRound(lesson, side, fen));
  const [answer, setAnswer] = useState<{ game: Game; standing: Standing }>();
  const [error, setError] = useState<RoundError>();
  const previousFen = useRef<string | undefined>(undefined);
  const game = useMemo(
    () => round && replay({ variant, fen: round.fen, moves: round.moves }),
    [round?.fen, round?.moves],
  );
  const change = (fields: Partial<Round>): void =>
    setRound((current) => current && { ...current, ...fields, updated: Date.now() });

  useEffect(() => {
    if (error) return undefined;
    let active = true;
    const advance = async (): Promise<void> => {
      if (!game) {
        let generated = await generatePosition(lesson, side);
        // The simplest drills have only a few dozen positions, so draw once more if this one was
        // just played or has had a hint.
        if (generated === previousFen.current || wasHinted(roundId(lesson, side, generated)))
          generated = await generatePosition(lesson, side);
        if (active) setRound(restoreRound(lesson, side, generated));
        return;
      }
      const last = game.routes.at(-1);
      const pause = last && afterShowing(last, REPLY_DELAY_MS);
      const line = { variant, fen: game.fen, moves: game.moves };
      const standing = await tablesWorker.call((calls) => calls.standing(line, side));
      if (!active) return;
      if (!standing) return setError("unusable");
      setAnswer({ game, standing });
      if (!standing.reply || standing.done || isMistake(standing)) return;
      await pause;
      if (active) change({ moves: [...game.moves, standing.reply] });
    };
    advance().catch(() => active && setError("failed"));
    return () => (active = false);
  }, [game, error]);

  const isJudged = answer !== undefined && answer.game === game;
  const done = isJudged && answer.standing.done;
  const id = round && roundId(lesson, side, round.fen);
  const saved = id === undefined ? undefined : savedRounds.all.value.get(id);
  const lastWritten = useRef(round);
  useLayoutEffect(() => {
    if (!round || id === undefined) return;
    lastWritten.current = round;
    // A finished round that is reopened has `done` false until the worker has judged it again. Do
    // not save it as unfinished meanwhile.
    const shown = shownRound(lesson, side);
    if (!isJudged && shown?.done && JSON.stringify(shown.round) === JSON.stringify(round)) return;
    setShownRound(lesson, side, round, done);
    if (round.moves.length === 0 || done) savedRounds.update(id, () => undefined);
    else if (round !== saved) savedRounds.set(id, round);
  }, [round, done]);
  // Follow the moves that another tab makes in the same position.
  useLayoutEffect(() => {
    const current = id === undefined ? undefined : savedRounds.all.peek().get(id);
    if (current && current !== lastWritten.current && isPlayable(variant, current))
      setRound(current);
  }, [saved]);

  return {
    game,
    aided: round !== undefined && (round.aided || wasHinted(roundId(lesson, side, round.fen))),
    standing: answer?.game.fen === game?.fen ? answer?.standing : undefined,
    isJudged,
    error,
    change,
    markHinted() {
      if (id !== undefined) recordHint(id);
      change({ aided: true });
    },
    restart: () => round && change(newRound(lesson, side, round.fen)),
    newPosition() {
      setShownRound(lesson, side, undefined);
      previousFen.current = round?.fen;
      if (id !== undefined) savedRounds.remove(id);
      setError(undefined);
      setRound(undefined);
    },
    retry: () => setError(undefined),
  };
}
