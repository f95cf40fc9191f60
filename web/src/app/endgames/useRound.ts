import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { afterShowing } from "../../widgets/board/animation";
import type { Standing } from "../../generated/tables";
import { type Game, replay, type Variant } from "../../model/rules";
import { tablesCover } from "../../model/tables";
import { tablesWorker } from "../../model/tables/client";
import type { DrillSide } from "../../model/content/endgames";
import type { Lesson } from "./lessons";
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
const PAUSE_MS = 400;

/** `unusable` is a position in which the tables prove nothing for the player to do. */
export type Trouble = "failed" | "unusable";

export interface Play {
  /** Absent until a position has been dealt. */
  game: Game | undefined;
  aided: boolean;
  /** The latest that has come for this position. */
  standing: Standing | undefined;
  /** Whether `standing` is that of `game` as it is now. */
  judged: boolean;
  trouble: Trouble | undefined;
  change: (fields: Partial<Round>) => void;
  /** Notes that a move has been shown, which starting the position again does not undo. */
  noteHint: () => void;
  restart: () => void;
  /** Leaves this position for a fresh one. */
  deal: () => void;
  /** Asks the worker again, after it has failed. */
  retry: () => void;
}

export function dealPosition({ variant, drill }: Lesson, side: DrillSide): Promise<string> {
  const seed = Math.floor(Math.random() * 2 ** 32);
  return tablesWorker.call((calls) => calls.deal(variant, drill, side, seed));
}

export function hasSlipped({ judgement }: Standing): boolean {
  return judgement !== undefined && judgement.kind !== "keeps";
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
 * Where the position was left, or its start. With no position, the one that this tab last showed,
 * or else the latest that was left unfinished.
 */
function roundAt(lesson: Lesson, side: DrillSide, asked: string | undefined): Round | undefined {
  const shown = shownRound(lesson, side)?.round;
  const fen = asked ?? shown?.fen;
  const kept = [...unfinishedRounds(lesson, side), ...(shown ? [shown] : [])].find(
    (round) => (fen ?? round.fen) === round.fen && isPlayable(lesson.variant, round),
  );
  return kept ?? (asked === undefined ? undefined : newRound(lesson, side, asked));
}

/** Deals positions, has each move judged, and answers those that keep the goal. */
export function useRound(lesson: Lesson, side: DrillSide, fen: string | undefined): Play {
  const { variant } = lesson;
  const [round, setRound] = useState(() => roundAt(lesson, side, fen));
  const [answer, setAnswer] = useState<{ game: Game; standing: Standing }>();
  const [trouble, setTrouble] = useState<Trouble>();
  const left = useRef<string | undefined>(undefined);
  const game = useMemo(
    () => round && replay({ variant, fen: round.fen, moves: round.moves }),
    [round?.fen, round?.moves],
  );
  const change = (fields: Partial<Round>): void =>
    setRound((now) => now && { ...now, ...fields, updated: Date.now() });

  useEffect(() => {
    if (trouble) return undefined;
    let wanted = true;
    const advance = async (): Promise<void> => {
      if (!game) {
        let dealt = await dealPosition(lesson, side);
        // The simplest drills have only some dozens of positions.
        if (dealt === left.current || wasHinted(roundId(lesson, side, dealt)))
          dealt = await dealPosition(lesson, side);
        if (wanted) setRound(roundAt(lesson, side, dealt));
        return;
      }
      const last = game.routes.at(-1);
      const pause = last && afterShowing(last, PAUSE_MS);
      const line = { variant, fen: game.fen, moves: game.moves };
      const standing = await tablesWorker.call((calls) => calls.standing(line, side));
      if (!wanted) return;
      if (!standing) return setTrouble("unusable");
      setAnswer({ game, standing });
      if (!standing.reply || standing.done || hasSlipped(standing)) return;
      await pause;
      if (wanted) change({ moves: [...game.moves, standing.reply] });
    };
    advance().catch(() => wanted && setTrouble("failed"));
    return () => (wanted = false);
  }, [game, trouble]);

  const judged = answer !== undefined && answer.game === game;
  const done = judged && answer.standing.done;
  const id = round && roundId(lesson, side, round.fen);
  const kept = id === undefined ? undefined : savedRounds.all.value.get(id);
  const written = useRef(round);
  useLayoutEffect(() => {
    if (!round || id === undefined) return;
    written.current = round;
    // A finished round that is shown again is not unfinished while it waits to be judged.
    const shown = shownRound(lesson, side);
    if (!judged && shown?.done && JSON.stringify(shown.round) === JSON.stringify(round)) return;
    setShownRound(lesson, side, round, done);
    if (round.moves.length === 0 || done) savedRounds.update(id, () => undefined);
    else if (round !== kept) savedRounds.set(id, round);
  }, [round, done]);
  // Another tab with the same position has moved.
  useLayoutEffect(() => {
    const now = id === undefined ? undefined : savedRounds.all.peek().get(id);
    if (now && now !== written.current && isPlayable(variant, now)) setRound(now);
  }, [kept]);

  return {
    game,
    aided: round !== undefined && (round.aided || wasHinted(roundId(lesson, side, round.fen))),
    standing: answer?.game.fen === game?.fen ? answer?.standing : undefined,
    judged,
    trouble,
    change,
    noteHint() {
      if (id !== undefined) recordHint(id);
      change({ aided: true });
    },
    restart: () => round && change(newRound(lesson, side, round.fen)),
    deal() {
      setShownRound(lesson, side, undefined);
      left.current = round?.fen;
      if (id !== undefined) savedRounds.remove(id);
      setTrouble(undefined);
      setRound(undefined);
    },
    retry: () => setTrouble(undefined),
  };
}
