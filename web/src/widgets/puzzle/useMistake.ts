// What went wrong when the player had a puzzle's position in a game.
import { useMemo } from "preact/hooks";
import { useAsync } from "../../base/ui/useAsync";
import type { Verdict } from "../../generated/engine";
import { type Puzzle, solutionOf } from "../../model/puzzles/puzzle";
import { judgeMove } from "../../model/review/judge";
import { type Topic, topicOf, TOPICS } from "../../model/review/topics";
import { opponent, type Route } from "../../model/rules";
import { type Demo, startDemo } from "../coach/demo";
import { tacticSquares } from "../coach/targets";
import { describeVerdict } from "../coach/words";

export interface Mistake {
  topic: Topic | undefined;
  /** Only the topic is known of a shot that an earlier release stored. */
  played?: Route | undefined;
  reason?: string | undefined;
  /** Plays the move, and what it led to. */
  demo?: Demo | undefined;
}

function explain(puzzle: Puzzle, verdict: Verdict | undefined): Mistake | undefined {
  const { variant, fen, mistake } = puzzle;
  if (!mistake) return undefined;
  const reason = verdict?.reason;
  const topic = topicOf(reason) ?? TOPICS.find((it) => it === mistake.topic);
  const played = solutionOf({ ...puzzle, moves: mistake.line })?.routes[0];
  if (!played) return { topic };
  const { color } = played;
  let replies = mistake.line.slice(1);
  if (reason?.kind === "allows") replies = reason.tactic.line;
  if (reason?.kind === "concedes") replies = reason.line;
  const demo = startDemo(
    { variant, fen, moves: [played.full, ...replies] },
    opponent(color),
    "bad",
  );
  const marks = (step: number): string[] => {
    if (reason?.kind === "allows")
      return tacticSquares(reason.tactic.motif, demo.line.routes.slice(step), demo.attacker);
    return reason?.kind === "concedes" && step > replies.length ? reason.squares : [];
  };
  return {
    topic,
    played,
    reason: verdict && reason && describeVerdict(verdict, variant, color, color),
    demo: { ...demo, step: 1, marks },
  };
}

/**
 * Only a mistake's topic is stored, so the engine works out the full reason while the player
 * thinks. Without the engine, the topic has to do.
 */
export function useMistake(puzzle: Puzzle): Mistake | undefined {
  const { value } = useAsync(async () => {
    const line = puzzle.mistake && solutionOf({ ...puzzle, moves: puzzle.mistake.line });
    const played = line?.routes[0];
    return line && played && { puzzle, verdict: await judgeMove(line, 0, played) };
  }, [puzzle]);
  const verdict = value?.puzzle === puzzle ? value.verdict : undefined;
  return useMemo(() => explain(puzzle, verdict), [puzzle, verdict]);
}
