import { useLayoutEffect, useRef } from "preact/hooks";
import { animationTime } from "../../widgets/board/animation";
import { celebrate } from "../../widgets/moments/celebrate";
import { describePosition } from "../../widgets/board/words";
import { t } from "../../base/i18n";
import type { Color } from "../../model/rules";
import { announce } from "../../base/ui/announce";
import { joinSentences } from "../../base/ui/sentences";
import { playSound } from "../../base/ui/sound";
import { hasHeldOut, isMistake, movesMade } from "./progress";
import type { RoundControls } from "./useRound";
import { describeGoal, describeHeldOut, describeJudgement, describeSuccess } from "./words";

/** Announces each change of the panel to screen readers, and plays its sound. */
export function useAnnouncements(
  controls: RoundControls,
  player: Color | undefined,
  hint: string,
): void {
  const { game, standing, isJudged, error } = controls;
  // A round that a reload has brought back was celebrated when it was played.
  const restored = useRef(game);
  const isFresh = game !== restored.current;
  useLayoutEffect(() => {
    if (!game || !standing || !player) return;
    announce(joinSentences(t("endgames-you-are", { color: player }), describeGoal(standing.goal)));
    announce(describePosition(game.position));
  }, [standing && game?.fen]);
  useLayoutEffect(() => {
    const last = game?.routes.at(-1);
    if (!game || !standing || !isJudged || !last) return;
    if (standing.done) {
      announce(t(`endgames-done-${standing.goal.kind}`));
      announce(describeSuccess(standing.goal, game, controls.aided));
      if (isFresh) celebrate(standing.goal.kind === "win" ? "win" : "solved");
    } else if (last.color === player) {
      announce(describeJudgement(standing, game));
      if (
        standing.goal.kind === "last" &&
        movesMade(game) === standing.goal.moves &&
        hasHeldOut(standing, game)
      ) {
        announce(t("endgames-done-last"));
        announce(describeHeldOut(standing, game, controls.aided));
        if (isFresh) celebrate("solved");
      }
      if (isMistake(standing)) playSound("refuse", animationTime(last));
    }
  }, [standing]);
  useLayoutEffect(() => {
    if (hint) announce(hint);
  }, [hint]);
  useLayoutEffect(() => {
    if (error) announce(t(`endgames-${error}`));
  }, [error]);
}
