// "Try again": the player looks for a better move, which is reviewed like a move of the game.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type DemoPlayer, startDemo } from "../../widgets/coach/demo";
import { describeVerdict } from "../../widgets/coach/words";
import { EngineNotice } from "../../widgets/engine/EngineNotice";
import { type TaskRun, useEngineTask } from "../../model/engine/useEngineTask";
import type { Verdict } from "../../generated/engine";
import { t } from "../../base/i18n";
import { pageUrl } from "../../base/address/pages";
import type { Game, Route } from "../../model/rules";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import { bestLine, refutation } from "./lines";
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
  /** Defined while the player may enter a move. */
  onMove?: ((route: Route) => void) | undefined;
  /** Defined after a failed attempt, when a tap on the board begins another. */
  onSquare?: (() => void) | undefined;
  /** Defined during a retry. */
  panel?: VNode;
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
    const line = refutation(variant, tried, verdict, tried.color);
    if (line) demoPlayer.show(line);
    const text = rejectionText(verdict, game, tried, tried.text === played?.text);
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

  if (!attempt || !played) return { start, stop };
  const { move, tried, outcome } = attempt;
  const onMove = (route: Route): void => {
    const isBest = route.text === move.best[0];
    const moves = [
      route.full,
      ...(isBest && move.reason?.kind === "misses" ? move.best.slice(1) : []),
    ];
    demoPlayer.show(startDemo({ variant, fen: route.before, moves }, route.color, "good", 1));
    if (isBest)
      setAndAnnounce({
        move,
        tried: route,
        outcome: "solved",
        text: t("review-retry-best", { move: route.text }),
      });
    else setAttempt({ move, tried: route, text: t("review-retry-checking", { move: route.text }) });
  };
  const showAnswer = (): void => {
    demoPlayer.show(bestLine(variant, played, move));
    setAndAnnounce({
      move,
      outcome: "failed",
      text: t("coach-better", { move: move.best[0] ?? "" }),
    });
  };
  const leave = (): void => {
    demoPlayer.show(undefined);
    stop();
  };
  const playOn = tried && pageUrl("play", { variant, fen: tried.after, side: tried.color });
  const panel = (
    <>
      <p class="review-reason" data-outcome={outcome}>
        {attempt.text}
      </p>
      <EngineNotice obstacle={obstacle} />
      <div class="button-row">
        {outcome === "failed" && (
          <Button look="primary" label={t("review-retry")} onClick={() => start(move)} />
        )}
        {outcome === "solved" && playOn ? (
          <Button label={t("review-play-on")} href={playOn} />
        ) : (
          <Button label={t("review-retry-answer")} onClick={showAnswer} />
        )}
        <Button label={t("review-retry-leave")} onClick={leave} />
      </div>
    </>
  );
  return {
    start,
    stop,
    panel,
    onMove: tried || outcome ? undefined : onMove,
    onSquare: outcome === "failed" ? () => start(move) : undefined,
  };
}

/** Why `tried` is rejected, or `undefined` if it is good. Does not reveal a missed tactic. */
function rejectionText(
  verdict: Verdict,
  game: Game,
  tried: Route,
  asInGame: boolean,
): string | undefined {
  if (asInGame) return t("review-retry-same");
  if (!verdict.mark) return undefined;
  if (!verdict.reason || verdict.reason.kind === "misses")
    return t("review-retry-worse", { move: tried.text });
  return describeVerdict(verdict, game.variant, tried.color, tried.color);
}
