import "../../widgets/exercise/card-list.css";
import type { VNode } from "preact";
import { CardPicture } from "../../widgets/exercise/CardPicture";
import { Html, plainText } from "../../base/ui/Html";
import { language, t } from "../../base/i18n";
import { readPosition, type Variant } from "../../model/rules";
import { Meter } from "../../widgets/exercise/Meter";
import { Later } from "../../base/ui/stages";
import { useAsync } from "../../base/ui/useAsync";
import { drillUrl } from "./address";
import { DRILL_SIDES } from "../../model/content/endgames";
import { type Course, type Lesson, loadCourse } from "./lessons";
import { drillScoreOf } from "../../model/player/drills";
import { VariantSelect } from "../../widgets/variant/VariantSelect";
import { Stars } from "./Stars";

interface Props {
  /** The course that the page opened with. Another variant's is fetched when it is chosen. */
  first: Course;
  variant: Variant;
  onVariant: (variant: Variant) => void;
}

export function DrillList({ first, variant, onVariant }: Props): VNode {
  const { value = first, failed } = useAsync(() => loadCourse(language(), variant), [variant]);
  const lessons = failed ? [] : value.lessons;
  const scores = lessons.flatMap((lesson) => DRILL_SIDES.map((side) => drillScoreOf(lesson, side)));
  const done = scores.filter(Boolean).length;
  return (
    <div class="card-list drill-list">
      <div class="title-row">
        <h1>{t("endgames")}</h1>
        <VariantSelect value={variant} onChange={onVariant} />
      </div>
      <p>{t("endgames-about")}</p>
      <noscript class="notice">{t("endgames-needs-script")}</noscript>
      {failed && (
        <p class="notice" role="alert">
          {t("load-failed")}
        </p>
      )}
      {lessons.length > 0 && (
        <Meter done={done} total={scores.length}>
          {t("endgames-progress", { done, total: scores.length })}
        </Meter>
      )}
      <ol>
        {lessons.map((lesson, index) => (
          <Later key={lesson.drill} frames={index + 1} placeholder={<li class="card-room" />}>
            <DrillCard key={lesson.variant} lesson={lesson} />
          </Later>
        ))}
      </ol>
      <Later frames={lessons.length + 1}>
        <p class="muted">{t("endgames-stars")}</p>
      </Later>
    </div>
  );
}

function DrillCard({ lesson }: { lesson: Lesson }): VNode {
  const { variant, title, summary, example } = lesson;
  return (
    <li class="card drill-card">
      <CardPicture position={() => readPosition(variant, example.fen)} />
      <h2>
        <Html tag="a" href={drillUrl({ variant, lesson })} html={title} />
      </h2>
      <Html tag="div" class="muted" html={summary} />
      <div class="button-row">
        {DRILL_SIDES.map((side) => (
          <a key={side} class="button button-plain" href={drillUrl({ variant, lesson, side })}>
            <span class="visually-hidden">{plainText(title)} </span>
            {t(`endgames-${side}`)}
            <Stars grade={drillScoreOf(lesson, side)?.best} />
          </a>
        ))}
      </div>
    </li>
  );
}
