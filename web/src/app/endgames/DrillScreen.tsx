import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Html, plainText } from "../../base/ui/Html";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Choice } from "../../base/ui/Choice";
import { type Place, placeUrl } from "./address";
import { DRILL_SIDES } from "../../model/content/endgames";
import type { DrillSide } from "../../model/content/endgames";
import type { Lesson } from "./lessons";
import { LessonView } from "./LessonView";
import { Practice } from "./Practice";
import { setShownRound, shownRound } from "../../model/player/drills";

interface Props {
  place: Place;
  lesson: Lesson;
  /** The drill after this one. */
  next: Lesson | undefined;
  onGo: (place: Place) => void;
}

/** One drill: its lesson, or its practice from either side. */
export function DrillScreen({ place, lesson, next, onGo }: Props): VNode {
  const { variant, side, fen } = place;
  const head = useRef<HTMLElement>(null);
  const go = (side: DrillSide | undefined, fen?: string): void =>
    onGo({ variant, lesson, side, fen });
  const practise = (side: DrillSide, fen?: string): void => {
    // These buttons ask for something to play, which a finished round is not.
    if (shownRound(lesson, side)?.done) setShownRound(lesson, side, undefined);
    go(side, fen);
    // The button that was pressed is gone, and on a phone it was far down the page.
    head.current?.querySelector<HTMLElement>(`[value="${side}"]`)?.focus({ preventScroll: true });
    scrollTo(0, 0);
  };
  useLayoutEffect(() => {
    document.title = t("endgames-drill-title", { drill: plainText(lesson.title) });
  }, []);

  const onward = next && placeUrl({ variant, lesson: next });
  return (
    <div class="drill-screen">
      <header ref={head} class="drill-head">
        <Button look="icon" icon="back" label={t("endgames-all")} href={placeUrl({ variant })} />
        <hgroup>
          <Html tag="h1" html={lesson.title} />
          <p>{t(`variant-${variant}-full`)}</p>
        </hgroup>
        <Choice<DrillSide | "lesson">
          label={t("endgames-part")}
          name="part"
          options={(["lesson", ...DRILL_SIDES] as const).map((value) => ({
            value,
            label: t(`endgames-${value}`),
          }))}
          value={side ?? "lesson"}
          onChange={(part) => go(part === "lesson" ? undefined : part)}
        />
      </header>
      {side ? (
        <Practice key={side} lesson={lesson} side={side} fen={fen} onDeal={() => go(side)}>
          {side === "attack" ? (
            <Button label={t("endgames-now-defend")} onClick={() => practise("defend")} />
          ) : (
            <Button
              label={t(onward ? "endgames-next-drill" : "endgames-all")}
              href={onward ?? placeUrl({ variant })}
            />
          )}
        </Practice>
      ) : (
        <LessonView lesson={lesson} onPractise={practise} />
      )}
    </div>
  );
}
