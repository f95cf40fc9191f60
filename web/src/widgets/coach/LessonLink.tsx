import "./lesson-link.css";
import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { lessonUrl } from "../../model/lessons/links";
import { type Topic, topicName } from "../../model/review/topics";
import type { Variant } from "../../model/rules";

interface Props {
  variant: Variant;
  topic: Topic | undefined;
  /** Names the topic only to screen readers, where there is little room. */
  short?: boolean;
}

/** Leads to the lesson on `topic`, if there is a topic. */
export function LessonLink({ variant, topic, short }: Props): VNode | null {
  if (!topic) return null;
  const label = t("coach-lesson-on", { topic: topicName(topic) });
  return (
    <a class="lesson-link" href={lessonUrl(variant, topic)} aria-label={short ? label : undefined}>
      {short ? t("coach-lesson") : label}
    </a>
  );
}
