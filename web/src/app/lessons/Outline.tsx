import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Html } from "../../base/ui/Html";
import type { StrategyLesson } from "../../model/content/lessons";

interface Props {
  lesson: StrategyLesson;
  current: number;
  onShow: (step: number) => void;
}

/** What the lesson is about, and a button for each of its steps. */
export function Outline({ lesson, current, onShow }: Props): VNode {
  return (
    <section class="card lesson-outline">
      <h2>{t("lessons-outline")}</h2>
      <Html tag="div" class="muted" html={lesson.summary} />
      <ol>
        {lesson.steps.map(({ id, kind }, index) => (
          <li key={id}>
            <button
              type="button"
              aria-current={index === current ? "step" : undefined}
              onClick={() => index !== current && onShow(index)}
            >
              <span class="chip">{index + 1}</span>
              {t(`lessons-kind-${kind}`)}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
