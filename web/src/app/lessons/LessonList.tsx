import "../../widgets/exercise/card-list.css";
import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Html, plainText } from "../../base/ui/Html";
import { Icon } from "../../base/ui/Icon";
import type { StrategyLesson } from "../../model/content/lessons";
import { lessonUrlById } from "../../model/lessons/links";
import { isLessonDone, lessonsDone, nextLesson } from "../../model/lessons/progress";
import type { Variant } from "../../model/rules";
import { CardPicture } from "../../widgets/exercise/CardPicture";
import { VariantSelect } from "../../widgets/variant/VariantSelect";
import { Meter } from "../../widgets/exercise/Meter";
import { Later } from "../../base/ui/stages";
import { type Course, stepScript } from "./course";

interface Props {
  course: Course;
  /** Differs from the course's variant while its own course is on the way, or if that failed. */
  chosen: Variant;
  hasFailed: boolean;
  onVariant: (variant: Variant) => void;
}

export function LessonList({ course, chosen, hasFailed, onVariant }: Props): VNode {
  const { variant, lessons } = course;
  const [done, total] = [lessonsDone(variant).length, lessons.length];
  const next = lessons.find(({ id }) => id === nextLesson(variant));
  return (
    <div class="card-list lesson-list">
      <div class="title-row">
        <h1>{t("lessons-heading")}</h1>
        <VariantSelect value={chosen} onChange={onVariant} />
      </div>
      <p>{t("lessons-about")}</p>
      <noscript class="notice">{t("lessons-needs-script")}</noscript>
      {hasFailed && (
        <p class="notice" role="alert">
          {t("load-failed")}
        </p>
      )}
      <div class="lesson-standing">
        {next && (
          <Button
            look="primary"
            icon="play"
            label={
              done > 0
                ? t("lessons-continue", { title: plainText(next.title) })
                : t("lessons-first")
            }
            href={lessonUrlById(variant, next.id)}
          />
        )}
        {total > 0 && (
          <Meter done={done} total={total}>
            {next ? t("lessons-progress", { done, total }) : t("lessons-all-done", { total })}
          </Meter>
        )}
      </div>
      <ol>
        {lessons.map((lesson, index) => (
          <Later key={lesson.id} frames={index + 1} placeholder={<li class="card-room" />}>
            <LessonCard
              variant={variant}
              lesson={lesson}
              number={index + 1}
              isNext={lesson === next}
            />
          </Later>
        ))}
      </ol>
    </div>
  );
}

interface CardProps {
  variant: Variant;
  lesson: StrategyLesson;
  number: number;
  isNext: boolean;
}

function LessonCard({ variant, lesson, number, isNext }: CardProps): VNode {
  const { id, title, summary, steps } = lesson;
  const [first] = steps;
  const isDone = isLessonDone(variant, id);
  return (
    <li class="card lesson-card" data-state={isDone ? "done" : isNext ? "next" : "waiting"}>
      {first && <CardPicture position={() => stepScript(first, variant).start} />}
      <h2 data-number={number}>
        <Html tag="a" href={lessonUrlById(variant, id)} html={title} />
      </h2>
      <Html tag="div" class="muted" html={summary} />
      {(isDone || isNext) && (
        <p class={isDone ? "chip lesson-state" : "chip chip-primary lesson-state"}>
          <Icon name={isDone ? "check" : "play"} />
          {t(isDone ? "lessons-state-done" : "lessons-state-next")}
        </p>
      )}
    </li>
  );
}
