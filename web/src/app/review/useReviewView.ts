// Where the user is in a review: the summary or a move, how much of its answer is shown, and any line or retry.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { announce } from "../../base/ui/announce";
import { joinSentences } from "../../base/ui/sentences";
import type { LinkedGame } from "../../model/links/review";
import type { ReviewedMove } from "../../model/review/reviewedMoves";
import { type DemoFrame, type DemoPlayer, useDemo } from "../../widgets/coach/demo";
import { announceStep } from "../../widgets/game/useAnnouncements";
import type { ReviewPlace } from "./address";
import { type Findings, isSlip } from "./findings";
import { hasRefutation, playedLine } from "./lines";
import { type Disclosure, faultScene, isToTry, plainScene } from "./scene";
import { type Retry, useRetry } from "./useRetry";
import { describeFault } from "./words";

export interface ReviewView {
  /** The move that the user has chosen. Without one, the summary is shown beside the last position. */
  chosen: number | undefined;
  ply: number;
  move: ReviewedMove | undefined;
  /** Given if the move has a fault to explain. */
  disclosure: Disclosure | undefined;
  scene: DemoFrame;
  demoPlayer: DemoPlayer;
  retry: Retry;
  retrying: boolean;
  /** Goes to a move, or to the summary. */
  show: (ply: number | undefined) => void;
  /** Goes to a move, and plays out what was wrong with it. */
  study: (move: ReviewedMove) => void;
  showAnswer: () => void;
  closeLine: () => void;
}

export function useReviewView(
  linked: LinkedGame,
  moves: ReviewedMove[],
  findings: Findings | undefined,
  initial: ReviewPlace,
): ReviewView {
  const { game, side } = linked;
  const { variant, routes } = game;
  const [chosen, setChosen] = useState(initial.ply);
  const [asked, setAsked] = useState(false);
  // A retry that a reload interrupted begins again as soon as its move has been reviewed.
  const [resuming, setResuming] = useState(initial.retrying && initial.ply !== undefined);
  const demoPlayer = useDemo();
  const ply = chosen ?? routes.length;
  const moveAt = (at: number | undefined): ReviewedMove | undefined =>
    moves.find((it) => it.ply === at);
  const move = moveAt(chosen);
  const isFault = (it: ReviewedMove): boolean => it.mark !== undefined || isSlip(it, findings);
  /** Whether the reply to `it` was a mistake that the user may still want to try. */
  const hasSecretReply = (it: ReviewedMove): boolean => isToTry(linked, moveAt(it.ply + 1));

  const reset = (): void => {
    setResuming(false);
    demoPlayer.show(undefined);
    retry.stop();
  };
  const show = (to: number | undefined): void => {
    reset();
    setChosen(to);
    setAsked(false);
    if (to === undefined) return announce(t("review-summary"));
    // A focused slider already announces the move, through `aria-valuetext`.
    if (!document.activeElement?.matches(".graph input")) announceStep(routes, ply, to);
    const at = moveAt(to);
    if (!at || !isFault(at)) return;
    announce(t(at.mark ? `review-mark-${at.mark}` : "review-slip"));
    announce(describeFault(linked, at, !isToTry(linked, at)));
  };
  const study = (at: ReviewedMove): void => {
    show(at.ply);
    const played = routes[at.ply - 1];
    if (played && hasRefutation(at) && !hasSecretReply(at))
      demoPlayer.show(playedLine(variant, played, at, side));
  };
  const showAnswer = (): void => {
    reset();
    setAsked(true);
    if (!move) return;
    const better = t("coach-better", { move: move.best[0] ?? "" });
    announce(joinSentences(better, move.reason && describeFault(linked, move, true)));
  };

  const retry = useRetry(game, demoPlayer);
  useLayoutEffect(() => {
    if (!resuming || !move) return;
    if (move.mark) retry.start(move);
    setResuming(false);
  }, [resuming, move]);

  const unasked = isToTry(linked, move) ? "hidden" : "open";
  const disclosure = move && isFault(move) ? (asked ? "asked" : unasked) : undefined;
  const trying = retry.attempt !== undefined;
  const secret = move !== undefined && hasSecretReply(move);
  const still = useMemo(() => {
    if (trying) return plainScene(linked, ply - 1);
    return move && disclosure
      ? faultScene(linked, move, disclosure, secret)
      : plainScene(linked, ply);
  }, [ply, move, disclosure, secret, trying]);

  return {
    chosen,
    ply,
    move,
    disclosure,
    scene: demoPlayer.scene ?? still,
    demoPlayer,
    retry,
    retrying: resuming || trying,
    show,
    study,
    showAnswer,
    closeLine: retry.onSquare ?? (() => demoPlayer.show(undefined)),
  };
}
