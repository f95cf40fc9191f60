import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { setupPlies } from "../../model/puzzles/puzzle";
import { layoutOf } from "../../model/rules";
import { MoveList } from "../game/MoveList";
import { Stepper } from "../game/Stepper";
import { announceStep } from "../game/useAnnouncements";
import { Facts } from "./Facts";
import { Standing } from "./Standing";
import type { Attempt } from "./useAttempt";
import type { Mistake } from "./useMistake";

interface Props {
  attempt: Attempt;
  mistake: Mistake | undefined;
  /** Whether the board is showing another line, which has the arrow keys. */
  isAway: boolean;
  onFlip: () => void;
}

/**
 * The top of the panel: the player's standing, and then the refutation or the solution. Its size
 * does not depend on which, so nothing below it moves.
 */
export function PuzzleCard({ attempt, mistake, isAway, onFlip }: Props): VNode {
  const { task, stage, line, ply, solution } = attempt;
  const { puzzle } = task;
  const over = stage === "solved" || stage === "shown";
  const hasLine = over || stage === "refuted";
  const canStep = hasLine && !isAway;
  const show = (next: number): void => {
    if (!canStep) return;
    attempt.show(next);
    announceStep(line.routes, ply, next);
  };
  return (
    <section class="puzzle-card moves card" aria-label={t("puzzle-about")}>
      <div key={hasLine} class="puzzle-card-body" tabIndex={0}>
        {hasLine ? (
          <MoveList
            routes={line.routes}
            firstMover={layoutOf(puzzle.variant).firstMover}
            ply={ply}
            onShow={show}
          />
        ) : (
          <Standing
            puzzle={puzzle}
            isShot={solution.routes[setupPlies(puzzle)]?.victims.length === 0}
          />
        )}
        {over && <Facts attempt={attempt} mistake={mistake} />}
      </div>
      <Stepper
        ply={canStep ? ply : 0}
        plies={canStep ? line.routes.length : 0}
        onShow={show}
        onFlip={onFlip}
      />
    </section>
  );
}
