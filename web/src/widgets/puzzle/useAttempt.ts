// The state of one attempt at a puzzle: the line on the board, and how each move changes it.
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { afterShowing } from "../board/animation";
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
import { setupPlies, solutionOf } from "../../model/puzzles/puzzle";
import { scheduleNext } from "../../model/puzzles/scheduler";
import { recordThemes } from "../../model/puzzles/themeStats";
import { isAsGood, refute, repeatsMistake } from "./refutation";
import { isNew, recordOutcome } from "../../model/puzzles/stats";
import { PLAYBACK_DELAY_MS, REPLY_DELAY_MS } from "./delays";

interface State extends Omit<AttemptProgress, "moves"> {
  task: PuzzleTask;
  /**
   * The solution, or the player's deviation from it. The board shows `ply`, and plays on
   * automatically until it reaches `until`.
   */
  line: Game;
  ply: number;
  until: number;
  /** Whether the state is unchanged since it was read from storage. If so, no sound is played. */
  restored?: boolean;
}

export interface Attempt extends State {
  solution: Game;
  side: Color;
  /** Whether the player may move. */
  canMove: boolean;
  /** Why the engine cannot judge or refute the last move, if it cannot. */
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

function newState(task: PuzzleTask): State {
  const [line, wanted] = [replay(task.puzzle), setupPlies(task.puzzle)];
  return { task, stage: "solving", line, ply: 0, until: wanted, wanted, hints: 0, helped: false };
}

/** Returns undefined if the stored progress does not fit the puzzle. */
function restore(task: PuzzleTask, { moves, ...progress }: AttemptProgress): State | undefined {
  const line = solutionOf({ ...task.puzzle, moves });
  if (!line || progress.wanted >= Math.min(moves.length, task.puzzle.moves.length))
    return undefined;
  const ply = progress.stage === "solving" ? progress.wanted : moves.length;
  return { ...progress, task, line, ply, until: ply, restored: true };
}

/** How a page knows, after a reload, which attempt it was showing. */
export interface Bookmark {
  /** Called whenever the attempt has moved on. */
  save: (task: PuzzleTask, progress: AttemptProgress) => void;
  has: (task: PuzzleTask) => boolean;
}

export function useAttempt(task: PuzzleTask, bookmark: Bookmark): Attempt {
  const { puzzle, source } = task;
  const saved = savedAttempt(attemptId(task))?.progress;
  const solution = useMemo(() => replay(puzzle), [task]);
  // An attempt whose first try has ended starts over, unless the page was showing that very one.
  const initial = useMemo(() => {
    const resumes = saved && (!saved.outcome || bookmark.has(task));
    return (resumes && restore(task, saved)) || newState(task);
  }, [task]);
  const [latest, setLatest] = useState(initial);
  const state = latest.task === task ? latest : initial;
  const { stage, line, ply, until, wanted, hints, helped } = state;

  /** The stored progress as this tab last saw it. A different value was written by another tab. */
  const lastSeen = useMemo(() => ({ text: JSON.stringify(saved) }), [task]);
  const update = (change: Partial<State>): void => {
    const next = { ...state, ...change, restored: false };
    const text = JSON.stringify(progressOf(next));
    if (text !== JSON.stringify(progressOf(state))) {
      lastSeen.text = text;
      saveAttempt(task, progressOf(next));
      bookmark.save(task, progressOf(next));
    }
    setLatest(next);
  };
  useLayoutEffect(() => {
    if (!saved || JSON.stringify(saved) === lastSeen.text) return;
    lastSeen.text = JSON.stringify(saved);
    setLatest(restore(task, saved) ?? state);
    if (saved.outcome) bookmark.save(task, saved);
  }, [saved]);

  /** Records the result in the rating and the schedule. Only the first try counts. */
  const finishFirstTry = (solved: boolean): Partial<State> => {
    if (state.outcome) return {};
    const outcome = solved ? (helped || hasOpenHint(puzzle) ? "helped" : "solved") : "failed";
    dropOpenAttempts(puzzle);
    scheduleNext(puzzle, outcome === "solved");
    if (isNew(puzzle)) recordThemes(puzzle, outcome === "solved");
    return {
      outcome,
      change: recordOutcome(puzzle, outcome, source === "rated" || source === "daily"),
    };
  };

  const needsEngine = stage === "judging" || stage === "refuting";
  const askEngine = async (run: TaskRun): Promise<void> => {
    if (stage === "judging") {
      const good = await isAsGood(line);
      if (run.isCurrent) update({ stage: good ? "solved" : "refuting", ...finishFirstTry(good) });
    } else {
      const whole = await refute(line, setupPlies(puzzle));
      if (run.isCurrent) update({ stage: "refuted", line: whole, until: whole.moves.length });
    }
  };
  const obstacle = useEngineTask(needsEngine && askEngine, [state]);

  // A layout effect, because `useEffect` cleans up late enough for a stale timer to undo the
  // player's latest action.
  useLayoutEffect(() => {
    if (needsEngine || ply >= until) return undefined;
    let current = true;
    const last = line.routes[ply - 1];
    const pause = stage === "solving" || stage === "solved" ? REPLY_DELAY_MS : PLAYBACK_DELAY_MS;
    const shown = last
      ? afterShowing(last, pause)
      : new Promise((resolve) => setTimeout(resolve, pause));
    void shown.then(() => current && update({ ply: ply + 1 }));
    return () => (current = false);
  }, [state]);

  useEffect(() => warmUp(puzzle.variant), [puzzle.variant]);

  const play = (route: Route): void => {
    const length = solution.routes.length;
    const moved = { ply: ply + 1, hints: 0 };
    if (route.after !== solution.routes[ply]?.after) {
      const deviation = replay({ ...puzzle, moves: [...puzzle.moves.slice(0, ply), route.full] });
      const verdict: Partial<State> =
        puzzle.mined || repeatsMistake(puzzle, deviation)
          ? { stage: "refuting", ...finishFirstTry(false) }
          : { stage: "judging" };
      return update({ ...moved, hints, line: deviation, until: ply + 1, ...verdict });
    }
    // The board shows the route that the player took, where a capture has several.
    const taken = replay({ ...puzzle, moves: line.moves.with(ply, route.full) });
    if (ply + 2 < length) update({ ...moved, line: taken, until: ply + 2, wanted: ply + 2 });
    else update({ ...moved, line: taken, until: length, stage: "solved", ...finishFirstTry(true) });
  };
  const rewound = { line: solution, ply: wanted };
  return {
    ...state,
    solution,
    side: solution.routes[setupPlies(puzzle)]?.color ?? "white",
    canMove: stage === "solving" && ply === wanted,
    obstacle,
    play,
    hint: () => update({ hints: hints + 1, helped: true }),
    retry: () => update({ ...rewound, stage: "solving", until: wanted }),
    reveal: () =>
      update({
        ...rewound,
        stage: "shown",
        until: solution.moves.length,
        ...finishFirstTry(false),
      }),
    show: (next) => update({ ply: next, until: next }),
  };
}
