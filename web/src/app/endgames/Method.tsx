import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Html } from "../../base/ui/Html";
import { DRILL_SIDES } from "../../model/content/endgames";
import { drillScoreOf } from "../../model/player/drills";
import type { Lesson } from "./lessons";
import { Stars } from "./Stars";

/** How the ending is played from either side, with the stars earned there. */
function Tips({ lesson }: { lesson: Lesson }): VNode {
  return (
    <dl class="drill-tips">
      {DRILL_SIDES.map((side) => (
        <div key={side}>
          <dt>
            {t(`endgames-${side}`)}
            <Stars grade={drillScoreOf(lesson, side)?.best} />
          </dt>
          <Html tag="dd" html={lesson.tips[side]} />
        </div>
      ))}
    </dl>
  );
}

/** The lesson's text. `isBrief` leaves only its summary and its tips. */
export function Method({ lesson, isBrief }: { lesson: Lesson; isBrief?: boolean }): VNode {
  return (
    <section class="card drill-text" tabIndex={0} aria-label={t("endgames-lesson")}>
      <h2>{t(`variant-${lesson.variant}-full`)}</h2>
      {(isBrief ? [lesson.summary] : lesson.paragraphs).map((html) => (
        <Html key={html} tag="div" html={html} />
      ))}
      <Tips lesson={lesson} />
    </section>
  );
}
