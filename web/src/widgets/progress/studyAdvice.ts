import { t } from "../../base/i18n";
import { lessonUrl } from "../../model/lessons/links";
import type { StudyStep } from "../../model/progress/mistakes";
import { mistakeUrl, themeUrl } from "../../model/puzzles/links";
import { topicName } from "../../model/review/topics";
import type { Variant } from "../../model/rules";
import type { Advice } from "./advice";

export function studyAdvice(variant: Variant, step: StudyStep): Advice {
  const label = t(`step-${step.kind}`);
  if (step.kind === "retry")
    return { label, why: t("step-why-retry"), href: mistakeUrl(variant, step.mistake) };
  return {
    label,
    why: t(`step-why-${step.kind}`, { topic: topicName(step.topic) }),
    href: step.kind === "lesson" ? lessonUrl(variant, step.topic) : themeUrl(variant, step.theme),
  };
}
