import "./daily.css";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { pageQuery } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { ErrorPage } from "../../base/ui/ErrorPage";
import { useAsync } from "../../base/ui/useAsync";
import { BadAddress, orBadAddress, queryChoice } from "../../model/links/query";
import { attemptId } from "../../model/puzzles/attempts";
import {
  beginSession,
  type DailySession,
  dailySession,
  isCurrent,
  leaveStep,
  recordStep,
} from "../../model/puzzles/dailySession";
import { preferredVariant } from "../../model/puzzles/preferences";
import { solutionOf } from "../../model/puzzles/puzzle";
import { type Variant, VARIANTS } from "../../model/rules";
import { NoPuzzle, PuzzleSkeleton } from "../../widgets/puzzle/PuzzleSkeleton";
import { Solver } from "../../widgets/puzzle/Solver";
import type { Bookmark } from "../../widgets/puzzle/useAttempt";
import { TitleRow } from "../../widgets/exercise/TitleRow";
import { DrillStep } from "./DrillStep";
import { planDay } from "./plan";
import { Steps } from "./Steps";
import { Summary } from "./Summary";

export function Page(): VNode {
  const [asked] = useState(() => orBadAddress(() => queryChoice(pageQuery(), "variant", VARIANTS)));
  if (import.meta.env.SSR) return <PuzzleSkeleton title={t("daily")} />;
  if (asked instanceof BadAddress)
    return <ErrorPage title={t("bad-address")}>{asked.message}</ErrorPage>;
  return <Daily asked={asked} />;
}

/** A stored puzzle may be damaged. */
function isPlayable({ steps }: DailySession): boolean {
  return steps.every(({ task }) => solutionOf(task.puzzle));
}

function Daily({ asked }: { asked: Variant | undefined }): VNode {
  /** Changes when the player asks for the day's practice again, after a failure or midnight. */
  const [request, setRequest] = useState({ isNewDay: false });
  const { value: isReady, failed } = useAsync(async () => {
    const old = dailySession.value;
    if (!request.isNewDay && old && isCurrent(old, asked) && isPlayable(old)) return true;
    const variant = asked ?? preferredVariant();
    beginSession(old, variant, await planDay(variant));
    return true;
  }, [request]);
  const session = dailySession.value;

  if (failed) {
    const retry = (): void => setRequest({ ...request });
    return <NoPuzzle title={t("daily")} reason="failed" onAction={retry} />;
  }
  if (!isReady || !session) return <PuzzleSkeleton title={t("daily")} />;
  if (session.drill)
    return <Summary session={session} onNewDay={() => setRequest({ isNewDay: true })} />;
  const step = session.steps[session.at];
  return step ? <PuzzleStep session={session} step={step} /> : <DrillStep session={session} />;
}

interface StepProps {
  session: DailySession;
  step: DailySession["steps"][number];
}

function PuzzleStep({ session, step }: StepProps): VNode {
  const { at, steps } = session;
  // Another tab's change gives the same task as a new object, which would restart the attempt.
  const task = useMemo(() => step.task, [attemptId(step.task)]);
  const bookmark: Bookmark = {
    has: () => step.outcome !== undefined,
    save: (_, { outcome }) => outcome && recordStep(at, outcome),
  };
  const bar = (
    <TitleRow
      title={t(task.puzzle.mistake ? "puzzle-source-mistake" : "daily")}
      note={t(`variant-${task.puzzle.variant}`)}
    >
      <Steps session={session} />
    </TitleRow>
  );
  return (
    <Solver
      task={task}
      bar={bar}
      bookmark={bookmark}
      nextLabel={at + 1 === steps.length ? t("daily-to-drill") : undefined}
      onNext={() => leaveStep(at)}
    />
  );
}
