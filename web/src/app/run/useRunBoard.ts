// What the board shows during a run. An answer is stored at once, and the board then catches up.
import { useLayoutEffect, useState } from "preact/hooks";
import { playSound } from "../../base/ui/sound";
import { answer, type Run } from "../../model/puzzles/run";
import { type Game, replay, type Route } from "../../model/rules";
import { animationTime } from "../../widgets/board/animation";

/** Brisker than in a puzzle with no clock. */
const REPLY_MS = 250;
const VERDICT_MS = { right: 450, wrong: 900 };

export interface RunBoard {
  /** Which of the run's puzzles is in view. */
  index: number;
  /** Its solution, or the line up to the player's wrong move. The board shows `ply` of it. */
  line: Game;
  ply: number;
  verdict?: keyof typeof VERDICT_MS | undefined;
}

function opening({ puzzles, results, wanted }: Run): RunBoard | undefined {
  const puzzle = puzzles[results.length];
  return puzzle && { index: results.length, line: replay(puzzle), ply: wanted - 1 };
}

/** Returns the board and, while the player may move, a function that plays a move. */
export function useRunBoard(run: Run): [RunBoard | undefined, ((route: Route) => void)?] {
  const [board, setBoard] = useState(() => opening(run));
  const isCurrent = board?.index === run.results.length;
  const isWaiting = isCurrent && board.ply >= run.wanted;

  useLayoutEffect(() => {
    if (!board || isWaiting) return undefined;
    const last = board.line.routes[board.ply - 1];
    const pause = board.verdict ? VERDICT_MS[board.verdict] : REPLY_MS;
    const next = (): void =>
      setBoard(isCurrent ? { ...board, ply: board.ply + 1 } : (opening(run) ?? board));
    const timer = setTimeout(next, (last ? animationTime(last) : 0) + pause);
    return () => clearTimeout(timer);
  }, [board, run]);

  if (!isWaiting) return [board];
  const play = (route: Route): void => {
    const { line, ply } = board;
    const isRight = route.after === line.routes[ply]?.after;
    if (!answer(run, isRight)) return;
    const moves = line.moves.with(ply, route.full).slice(0, isRight ? undefined : ply + 1);
    const verdict = ply + 2 < moves.length ? undefined : isRight ? "right" : "wrong";
    if (verdict) playSound(isRight ? "notify" : "refuse");
    setBoard({ ...board, line: replay({ ...line, moves }), ply: ply + 1, verdict });
  };
  return [board, play];
}
