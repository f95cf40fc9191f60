// "Try again": the player looks for a better move, and the coach judges it as it judged the game's.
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
import { bestLine, punishment } from "./lines";
import type { Judged } from "./story";
import { judge } from "./useVerdicts";

/** One go at a marked move. It is over once it has an outcome. */
interface Go {
  move: Judged;
  tried?: Route;
  outcome?: "solved" | "failed";
  text: string;
}

export interface Retry {
  start: (move: Judged) => void;
  stop: () => void;
  /** Given while the player may enter a move. */
  onMove?: ((route: Route) => void) | undefined;
  /** Given after a failed attempt, when a tap on the board begins another. */
  onSquare?: (() => void) | undefined;
  /** Given during a retry. */
  panel?: VNode;
}

export function useRetry(game: Game, projector: DemoPlayer): Retry {
  const { variant } = game;
  const [go, setGo] = useState<Go>();
  const say = (next: Go): void => {
    setGo(next);
    announce(next.text);
  };
  const start = (move: Judged): void => {
    projector.show(undefined);
    say({ move, text: t("review-retry-task", { move: game.routes[move.ply - 1]?.text ?? "" }) });
  };
  const stop = (): void => setGo(undefined);
  const played = go && game.routes[go.move.ply - 1];

  const check = async (move: Judged, tried: Route, run: TaskRun): Promise<void> => {
    const verdict = await judge(game, move.ply - 1, tried);
    if (!run.isCurrent) return;
    const line = punishment(variant, tried, verdict, tried.color);
    if (line) projector.show(line);
    const text = refusal(verdict, game, tried, tried.text === played?.text);
    say({
      move,
      tried,
      outcome: text ? "failed" : "solved",
      text: text ?? t("review-retry-good", { move: tried.text }),
    });
  };
  const unjudged = go?.outcome ? undefined : go?.tried;
  const obstacle = useEngineTask(go && unjudged && ((run) => check(go.move, unjudged, run)), [go]);

  if (!go || !played) return { start, stop };
  const { move, tried, outcome } = go;
  const onMove = (route: Route): void => {
    const isBest = route.text === move.best[0];
    const moves = [
      route.full,
      ...(isBest && move.reason?.kind === "misses" ? move.best.slice(1) : []),
    ];
    projector.show(startDemo({ variant, fen: route.before, moves }, route.color, "good", 1));
    if (isBest)
      say({
        move,
        tried: route,
        outcome: "solved",
        text: t("review-retry-best", { move: route.text }),
      });
    else setGo({ move, tried: route, text: t("review-retry-checking", { move: route.text }) });
  };
  const showAnswer = (): void => {
    projector.show(bestLine(variant, played, move));
    say({ move, outcome: "failed", text: t("coach-better", { move: move.best[0] ?? "" }) });
  };
  const leave = (): void => {
    projector.show(undefined);
    stop();
  };
  const playOn = tried && pageUrl("play", { variant, fen: tried.after, side: tried.color });
  const panel = (
    <>
      <p class="review-reason" data-outcome={outcome}>
        {go.text}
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

/** Why `tried` will not do, if it will not. A missed tactic is not given away. */
function refusal(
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
