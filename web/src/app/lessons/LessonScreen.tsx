import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { replaceAddress } from "../../base/address/replaceAddress";
import { t } from "../../base/i18n";
import { Html, plainText } from "../../base/ui/Html";
import type { StrategyLesson } from "../../model/content/lessons";
import { courseUrl } from "../../model/lessons/links";
import { nextLesson, recordLesson } from "../../model/lessons/progress";
import type { Variant } from "../../model/rules";
import { TitleRow } from "../../widgets/exercise/TitleRow";
import { type Place, placeUrl } from "./address";
import { Closing } from "./Closing";
import { Outline } from "./Outline";
import { StepView } from "./StepView";

interface Props {
  variant: Variant;
  lesson: StrategyLesson;
  /** All the lessons of the variant. */
  lessons: StrategyLesson[];
  opened: Place;
}

export function LessonScreen({ variant, lesson, lessons, opened }: Props): VNode {
  const { id, steps } = lesson;
  const [place, setPlace] = useState(opened);
  const step = steps[place.step];
  const show = (to: number): void => setPlace({ step: to, moves: [] });

  useLayoutEffect(() => {
    document.title = t("lessons-title", { title: plainText(lesson.title) });
  }, []);
  useLayoutEffect(() => {
    replaceAddress(placeUrl(variant, id, place));
    if (place === opened) return;
    // The pressed button has gone with its step, so a screen reader goes on from the new text.
    document.querySelector<HTMLElement>(".lesson-words")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [place]);

  const onMoves = (moves: string[], isSolved: boolean): void => {
    replaceAddress(placeUrl(variant, id, { ...place, moves }));
    const lastTask = steps.findLast(({ kind }) => kind === "task");
    if (isSolved && step === lastTask) recordLesson(variant, id);
  };
  const progress = t("lessons-step", { number: place.step + 1, total: steps.length + 1 });
  const next = lessons.find((other) => other.id === nextLesson(variant, id));
  const title = (
    <TitleRow
      title={<Html html={lesson.title} />}
      back={{ label: t("lessons-all"), href: courseUrl(variant) }}
    >
      <span class="lesson-dots" role="img" aria-label={progress} data-step={place.step + 1}>
        {[...steps.keys(), steps.length].map((at) => (
          <span key={at} class={at <= place.step ? "reached" : undefined} />
        ))}
      </span>
    </TitleRow>
  );
  if (!step) {
    return (
      <div class="lesson-end">
        {title}
        <Closing
          variant={variant}
          lesson={lesson}
          next={next}
          isFresh={place !== opened}
          onRestart={() => show(0)}
        />
      </div>
    );
  }
  return (
    <StepView
      key={step.id}
      variant={variant}
      step={step}
      title={title}
      outline={<Outline lesson={lesson} current={place.step} onShow={show} />}
      initialMoves={place.moves}
      onMoves={onMoves}
      onPrevious={place.step > 0 ? () => show(place.step - 1) : undefined}
      onNext={() => show(place.step + 1)}
    />
  );
}
