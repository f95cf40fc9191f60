import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Html, plainText } from "../../base/ui/Html";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Choice } from "../../base/ui/Choice";
import { TitleRow } from "../../widgets/exercise/TitleRow";
import { type DrillAddress, drillUrl } from "./address";
import { DRILL_SIDES } from "../../model/content/endgames";
import type { DrillSide } from "../../model/content/endgames";
import type { Lesson } from "./lessons";
import { LessonView } from "./LessonView";
import { Practice } from "./Practice";
import { dailyUrl } from "../../model/puzzles/daily";
import { setShownRound, shownRound } from "../../model/player/drills";

interface Props {
  address: DrillAddress;
  lesson: Lesson;
  /** The drill after this one. */
  next: Lesson | undefined;
  onNavigate: (address: DrillAddress) => void;
}

/** One drill: its lesson, or its practice from either side. */
export function DrillScreen({ address, lesson, next, onNavigate }: Props): VNode {
  const { variant, side, fen, daily } = address;
  const hasNavigated = useRef(false);
  const navigate = (side: DrillSide | undefined, fen?: string): void => {
    hasNavigated.current = true;
    onNavigate({ variant, lesson, side, fen, daily });
  };
  const practise = (side: DrillSide, fen?: string): void => {
    // The player wants to play, so a finished round is replaced by a new one.
    if (shownRound(lesson, side)?.done) setShownRound(lesson, side, undefined);
    navigate(side, fen);
  };
  // Each part has a layout of its own, so the pressed control is gone.
  useLayoutEffect(() => {
    if (!hasNavigated.current) return;
    document.querySelector<HTMLElement>(".drill-parts :checked")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [side]);
  useLayoutEffect(() => {
    document.title = t("endgames-drill-title", { drill: plainText(lesson.title) });
  }, []);

  const nextUrl = next && drillUrl({ variant, lesson: next });
  const title = (aside?: VNode | false): VNode => (
    <TitleRow
      title={<Html html={lesson.title} />}
      note={t(`endgames-${side ?? "lesson"}`)}
      back={{
        label: t(daily ? "daily" : "endgames-all"),
        href: daily ? dailyUrl() : drillUrl({ variant }),
      }}
    >
      {aside}
    </TitleRow>
  );
  const parts = (
    <div class="drill-parts">
      <Choice<DrillSide | "lesson">
        label={t("endgames-part")}
        name="part"
        options={(["lesson", ...DRILL_SIDES] as const).map((value) => ({
          value,
          label: t(`endgames-${value}`),
        }))}
        value={side ?? "lesson"}
        onChange={(part) => navigate(part === "lesson" ? undefined : part)}
      />
    </div>
  );
  if (!side)
    return <LessonView lesson={lesson} title={title()} parts={parts} onPractise={practise} />;
  return (
    <Practice
      key={side}
      lesson={lesson}
      side={side}
      fen={fen}
      onNewPosition={() => navigate(side)}
      daily={daily}
      title={title}
      parts={parts}
    >
      {side === "attack" ? (
        <Button label={t("endgames-now-defend")} onClick={() => practise("defend")} />
      ) : (
        <Button
          label={t(nextUrl ? "endgames-next-drill" : "endgames-all")}
          href={nextUrl ?? drillUrl({ variant })}
        />
      )}
    </Practice>
  );
}
