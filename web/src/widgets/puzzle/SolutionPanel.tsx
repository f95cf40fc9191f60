import type { VNode } from "preact";
import { MoveList } from "../game/MoveList";
import { Stepper } from "../game/Stepper";
import { announceStep } from "../game/useAnnouncements";
import { t } from "../../base/i18n";
import { layoutOf } from "../../model/rules";
import { cardKey, schedule } from "../../model/puzzles/schedule";
import { type Puzzle, themesOf } from "../../model/puzzles/puzzle";
import type { Attempt } from "./useAttempt";

/**
 * The solution's moves, themes and difficulty. They would give the puzzle away, so they are shown
 * only once it is over.
 */
export function SolutionPanel({
  attempt,
  onFlip,
}: {
  attempt: Attempt;
  onFlip: () => void;
}): VNode {
  const { task, line, ply, outcome } = attempt;
  const show = (next: number): void => {
    attempt.show(next);
    announceStep(line.routes, ply, next);
  };
  const { variant, mined } = task.puzzle;
  return (
    <section class="puzzle-solution moves card" aria-label={t("puzzle-about")}>
      <Stepper ply={ply} plies={line.routes.length} onShow={show} onFlip={onFlip} />
      <MoveList
        routes={line.routes}
        firstMover={layoutOf(variant).firstMover}
        ply={ply}
        onShow={show}
      />
      <div class="puzzle-facts">
        {mined && <p>{t("puzzle-difficulty", { difficulty: String(mined.difficulty) })}</p>}
        {themesOf(task.puzzle).map((theme) => (
          <p key={theme}>
            <strong>{t(`puzzle-theme-${theme}`)}</strong> {t(`puzzle-theme-${theme}-about`)}
          </p>
        ))}
        {outcome === "solved" && <NextTry puzzle={task.puzzle} />}
        {outcome === "helped" && <p>{t("puzzle-helped")}</p>}
        {outcome === "failed" && <p>{t("puzzle-comes-back")}</p>}
        {task.source === "daily" && <p>{t("puzzle-tomorrow")}</p>}
      </div>
    </section>
  );
}

/** When a puzzle that has been solved comes back, if it is one of those that do. */
function NextTry({ puzzle }: { puzzle: Puzzle }): VNode | null {
  const { cards, learnt } = schedule.value;
  const card = cards.find((it) => cardKey(it.puzzle) === cardKey(puzzle));
  if (!card) return cardKey(puzzle) in learnt ? <p>{t("puzzle-learnt")}</p> : null;
  const days = Math.max(1, Math.round((card.due - Date.now()) / 86_400_000));
  return <p>{t("puzzle-next-try", { days })}</p>;
}
