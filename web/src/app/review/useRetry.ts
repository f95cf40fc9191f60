// "Try again": the player looks for a better move, which is reviewed like a move of the game.
import { useState } from "preact/hooks";
import { type DemoPlayer, startDemo } from "../../widgets/coach/demo";
import { describeVerdict } from "../../widgets/coach/words";
import { type Obstacle, type TaskRun, useEngineTask } from "../../model/engine/useEngineTask";
import type { Verdict } from "../../generated/engine";
import { t } from "../../base/i18n";
import type { Game, Route } from "../../model/rules";
import { announce } from "../../base/ui/announce";
import { joinSentences } from "../../base/ui/sentences";
import { bestLine, playedLine } from "./lines";
import type { ReviewedMove } from "../../model/review/reviewedMoves";
import { judgeMove } from "../../model/review/judge";

/** One attempt to improve on a marked move. It is over once it has an outcome. */
interface Attempt {
  move: ReviewedMove;
  tried?: Route;
  outcome?: "solved" | "failed";
  text: string;
}

export interface Retry {
  start: (move: ReviewedMove) => void;
  stop: () => void;
  /** Stops, and takes the tried move off the board. */
  leave: () => void;
  /** Defined while the player may enter a move. */
  onMove?: ((route: Route) => void) | undefined;
  /** Defined after a failed attempt, when a tap on the board begins another. */
  onSquare?: (() => void) | undefined;
  /** Defined during a retry. */
  attempt?: Attempt;
  /** Why the tried move cannot be judged. */
  obstacle?: Obstacle | undefined;
}

export function useRetry(game: Game, demoPlayer: DemoPlayer): Retry {
  const { variant } = game;
  const [attempt, setAttempt] = useState<Attempt>();
  const setAndAnnounce = (next: Attempt): void => {
    setAttempt(next);
    announce(next.text);
  };
  const start = (move: ReviewedMove): void => {
    demoPlayer.show(undefined);
    setAndAnnounce({
      move,
      text: t("review-retry-task", { move: game.routes[move.ply - 1]?.text ?? "" }),
    });
  };
  const stop = (): void => setAttempt(undefined);
  const played = attempt && game.routes[attempt.move.ply - 1];

  const check = async (move: ReviewedMove, tried: Route, run: TaskRun): Promise<void> => {
    const verdict = await judgeMove(game, move.ply - 1, tried);
    if (!run.isCurrent) return;
    // The game's own move has the verdict of the whole review, which saw further.
    const asInGame = tried.text === played?.text;
    const shown = asInGame ? move : verdict;
    if (shown.reason && shown.reason.kind !== "misses")
      demoPlayer.show(playedLine(variant, tried, shown, tried.color));
    const text = asInGame ? t("review-retry-same") : rejectionText(verdict, move, game, tried);
    setAndAnnounce({
      move,
      tried,
      outcome: text ? "failed" : "solved",
      text: text ?? t("review-retry-good", { move: tried.text }),
    });
  };
  const pendingMove = attempt?.outcome ? undefined : attempt?.tried;
  const obstacle = useEngineTask(
    attempt && pendingMove && ((run) => check(attempt.move, pendingMove, run)),
    [attempt],
  );

  const leave = (): void => {
    demoPlayer.show(undefined);
    stop();
  };
  if (!attempt || !played) return { start, stop, leave };
  const { move, tried, outcome } = attempt;
  const onMove = (route: Route): void => {
    const isBest = route.text === move.best[0];
    const line = { variant, fen: route.before, moves: [route.full] };
    const isTactic = isBest && move.reason?.kind === "misses";
    const demo = isBest ? bestLine(variant, played, move) : startDemo(line, route.color, "good");
    demoPlayer.show({ ...demo, step: 1, playing: isTactic });
    const gain = isTactic && describeVerdict(move, variant, move.color, move.color);
    if (isBest)
      setAndAnnounce({
        move,
        tried: route,
        outcome: "solved",
        text: joinSentences(t("review-retry-best", { move: route.text }), gain),
      });
    else setAttempt({ move, tried: route, text: t("review-retry-checking", { move: route.text }) });
  };
  return {
    start,
    stop,
    leave,
    attempt,
    obstacle,
    onMove: tried || outcome ? undefined : onMove,
    onSquare: outcome === "failed" ? () => start(move) : undefined,
  };
}

/** Why `tried` is rejected, or `undefined` if it is good. Does not reveal a missed tactic. */
function rejectionText(
  verdict: Verdict,
  original: Verdict,
  game: Game,
  tried: Route,
): string | undefined {
  // One move alone is searched less deeply, and may have no mark only because the point was not seen.
  const recovers = verdict.after >= (original.before + original.after) / 2;
  if (!verdict.mark && recovers) return undefined;
  if (!verdict.reason || verdict.reason.kind === "misses")
    return t("review-retry-worse", { move: tried.text });
  return describeVerdict(verdict, game.variant, tried.color, tried.color);
}
