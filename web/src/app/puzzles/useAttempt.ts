// One puzzle being solved: which line is on the board, and what the player's moves bring.
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { afterShowing } from "../../widgets/board/animation";
import { warmUp } from "../../model/engine";
import { type Obstacle, type TaskRun, useEngineTask } from "../../model/engine/useEngineTask";
import { type Color, type Game, replay, type Route } from "../../model/rules";
import {
  attemptId,
  dropOpenAttempts,
  hasOpenHint,
  type AttemptProgress,
  saveAttempt,
  savedAttempt,
  type PuzzleTask,
} from "../../model/puzzles/attempts";
import { isInAddress, putInAddress } from "./course";
import { setupPlies, solutionOf } from "../../model/puzzles/puzzle";
import { requeue } from "../../model/puzzles/queue";
import { isAsGood, refute } from "./refutation";
import { recordOutcome } from "../../model/puzzles/stats";

/** Long enough to see a move before it is answered. A line that plays itself goes more slowly. */
const REPLY_MS = 450;
const SHOWING_MS = 750;

interface State extends Omit<AttemptProgress, "moves"> {
  task: PuzzleTask;
  /** The solution, or the player's way out of it. The board shows `ply`, and plays on to `until`. */
  line: Game;
  ply: number;
  until: number;
  /** Whether it is just as it was read from storage, so that nothing in it is news. */
  restored?: boolean;
}

export interface Attempt extends State {
  solution: Game;
  side: Color;
  /** Whether the player may move. */
  mine: boolean;
  /** What keeps the engine from judging or refuting the last move. */
  obstacle: Obstacle | undefined;
  play: (route: Route) => void;
  hint: () => void;
  retry: () => void;
  reveal: () => void;
  show: (ply: number) => void;
}

function progressOf({
  stage,
  line,
  wanted,
  hints,
  helped,
  outcome,
  change,
}: State): AttemptProgress {
  return { stage, moves: line.moves, wanted, hints, helped, outcome, change };
}

function untried(task: PuzzleTask): State {
  const [line, wanted] = [replay(task.puzzle), setupPlies(task.puzzle)];
  return { task, stage: "solving", line, ply: 0, until: wanted, wanted, hints: 0, helped: false };
}

/** Nothing if what was stored does not fit the puzzle. */
function restore(task: PuzzleTask, { moves, ...progress }: AttemptProgress): State | undefined {
  const line = solutionOf({ ...task.puzzle, moves });
  if (!line || progress.wanted >= Math.min(moves.length, task.puzzle.moves.length))
    return undefined;
  const ply = progress.stage === "solving" ? progress.wanted : moves.length;
  return { ...progress, task, line, ply, until: ply, restored: true };
}

/** A puzzle that has had its first try begins afresh when it comes again, unless it is today's. */
function opening(task: PuzzleTask, saved: AttemptProgress | undefined): State {
  const goesOn = saved && (!saved.outcome || task.source === "daily" || isInAddress(task));
  return (goesOn && restore(task, saved)) || untried(task);
}

export function useAttempt(task: PuzzleTask): Attempt {
  const { puzzle, source } = task;
  const saved = savedAttempt(attemptId(task))?.progress;
  const solution = useMemo(() => replay(puzzle), [task]);
  const first = useMemo(() => opening(task, saved), [task]);
  const [latest, setLatest] = useState(first);
  const state = latest.task === task ? latest : first;
  const { stage, line, ply, until, wanted, hints, helped } = state;

  /** The stored progress that this page knows of. Any other was made in another tab. */
  const known = useMemo(() => ({ text: JSON.stringify(saved) }), [task]);
  const update = (change: Partial<State>): void => {
    const next = { ...state, ...change, restored: false };
    const text = JSON.stringify(progressOf(next));
    if (text !== JSON.stringify(progressOf(state))) {
      known.text = text;
      saveAttempt(task, progressOf(next));
      putInAddress(task);
    }
    setLatest(next);
  };
  useLayoutEffect(() => {
    if (!saved || JSON.stringify(saved) === known.text) return;
    known.text = JSON.stringify(saved);
    setLatest(restore(task, saved) ?? state);
  }, [saved]);

  /** Only the first try counts. */
  const settle = (solved: boolean): Partial<State> => {
    if (state.outcome) return {};
    const outcome = solved ? (helped || hasOpenHint(puzzle) ? "helped" : "solved") : "failed";
    dropOpenAttempts(puzzle);
    requeue(puzzle, outcome);
    return {
      outcome,
      change: recordOutcome(puzzle, outcome, source === "rated" || source === "daily"),
    };
  };

  const consulting = stage === "judging" || stage === "refuting";
  const consult = async (run: TaskRun): Promise<void> => {
    if (stage === "judging") {
      const good = await isAsGood(line);
      if (run.isCurrent) update({ stage: good ? "solved" : "refuting", ...settle(good) });
    } else {
      const whole = await refute(line, setupPlies(puzzle));
      if (run.isCurrent) update({ stage: "refuted", line: whole, until: whole.moves.length });
    }
  };
  const obstacle = useEngineTask(consulting && consult, [state]);

  // Not a plain effect, whose late clean-up would let a timer undo what the player has just done.
  useLayoutEffect(() => {
    if (consulting || ply >= until) return undefined;
    let current = true;
    const last = line.routes[ply - 1];
    const pause = stage === "solving" || stage === "solved" ? REPLY_MS : SHOWING_MS;
    const shown = last ? afterShowing(last, pause) : new Promise((go) => setTimeout(go, pause));
    void shown.then(() => current && update({ ply: ply + 1 }));
    return () => (current = false);
  }, [state]);

  useEffect(() => warmUp(puzzle.variant), [puzzle.variant]);

  const play = (route: Route): void => {
    const length = solution.routes.length;
    const moved = { ply: ply + 1, hints: 0 };
    if (route.after !== solution.routes[ply]?.after) {
      const astray = replay({ ...puzzle, moves: [...puzzle.moves.slice(0, ply), route.full] });
      const verdict: Partial<State> = puzzle.mined
        ? { stage: "refuting", ...settle(false) }
        : { stage: "judging" };
      return update({ ...moved, hints, line: astray, until: ply + 1, ...verdict });
    }
    // The board shows the route that the player took, where a capture has several.
    const taken = replay({ ...puzzle, moves: line.moves.with(ply, route.full) });
    if (ply + 2 < length) update({ ...moved, line: taken, until: ply + 2, wanted: ply + 2 });
    else update({ ...moved, line: taken, until: length, stage: "solved", ...settle(true) });
  };
  const back = { line: solution, ply: wanted };
  return {
    ...state,
    solution,
    side: solution.routes[setupPlies(puzzle)]?.color ?? "white",
    mine: stage === "solving" && ply === wanted,
    obstacle,
    play,
    hint: () => update({ hints: hints + 1, helped: true }),
    retry: () => update({ ...back, stage: "solving", until: wanted }),
    reveal: () =>
      update({ ...back, stage: "shown", until: solution.moves.length, ...settle(false) }),
    show: (next) => update({ ply: next, until: next }),
  };
}
