import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { percent } from "../../base/ui/percent";
import { studyStep } from "../../model/progress/mistakes";
import { useGameReview } from "../../model/review/useGameReview";
import type { Color, Game } from "../../model/rules";
import type { Advice } from "../../widgets/progress/advice";
import { ReviewBacklog } from "../../widgets/progress/ReviewBacklog";
import { studyAdvice } from "../../widgets/progress/studyAdvice";

interface Props {
  game: Game;
  side: Color;
  onProgress: (percentage: number) => void;
  /** Called with what to study, or with nothing if the review found nothing or cannot go on. */
  onDone: (study: Advice | undefined) => void;
}

/** Reviews a game that has ended, and shows nothing. Its code loads only then. */
export function BackgroundReview({ game, side, onProgress, onDone }: Props): VNode | null {
  const { progress, finished, entry, obstacle } = useGameReview(game, side);
  const hasFailed = obstacle !== undefined && obstacle.cause !== "downloading";
  useLayoutEffect(() => onProgress(percent(progress)), [progress]);
  useLayoutEffect(() => {
    const step = entry && studyStep(entry);
    if (finished || hasFailed) onDone(step && studyAdvice(game.variant, step));
  }, [finished, hasFailed]);
  return finished ? <ReviewBacklog /> : null;
}
