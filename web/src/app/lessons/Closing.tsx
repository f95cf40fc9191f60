import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Html, plainText } from "../../base/ui/Html";
import type { StrategyLesson } from "../../model/content/lessons";
import { courseUrl, lessonUrlById } from "../../model/lessons/links";
import { isLessonDone } from "../../model/lessons/progress";
import { mistakeUrl } from "../../model/puzzles/links";
import { reviewLog } from "../../model/review/log";
import { checkFen, readPosition, type Variant } from "../../model/rules";
import { Thumbnail } from "../../widgets/board/Thumbnail";
import { Poster } from "../../widgets/exercise/Poster";
import { Celebration } from "../../widgets/moments/Celebration";
import { ownMistakes, practiceLinks } from "./practice";

interface Props {
  variant: Variant;
  lesson: StrategyLesson;
  /** Absent once every other lesson is done. */
  next: StrategyLesson | undefined;
  /** Whether the player has just come from the last step. */
  isFresh: boolean;
  onRestart: () => void;
}

/** A lesson's last screen: what to remember, and where to practise it. */
export function Closing({ variant, lesson, next, isFresh, onRestart }: Props): VNode {
  // The log may have been imported, so its positions are not taken on trust.
  const mistakes = ownMistakes(lesson, variant, reviewLog.value).filter(
    ({ fen }) => !("fault" in checkFen(variant, fen)),
  );
  const isDone = isLessonDone(variant, lesson.id);
  return (
    <>
      <div class="lesson-words" tabIndex={-1}>
        <Poster
          icon={isDone ? "crown" : "book"}
          headline={t(isDone ? "lessons-finished" : "lessons-remember")}
          isReward={isDone}
        >
          <Html tag="div" html={lesson.closing} />
        </Poster>
        {isFresh && isDone && <Celebration kind="win" />}
      </div>
      <section class="lesson-practice">
        <h2>{t("lessons-practise")}</h2>
        {practiceLinks(lesson, variant).map((link, index) => (
          <Button key={link.href} look={index === 0 ? "primary" : "plain"} {...link} />
        ))}
      </section>
      {mistakes.length > 0 && (
        <section class="lesson-practice">
          <h2>{t("lessons-mistakes")}</h2>
          {mistakes.map((mistake) => {
            const position = readPosition(variant, mistake.fen);
            return (
              <a key={mistake.fen} class="card lesson-mistake" href={mistakeUrl(variant, mistake)}>
                <Thumbnail position={position} bottom={position.turn} />
                {t("lessons-mistake", { move: mistake.played })}
              </a>
            );
          })}
        </section>
      )}
      <div class="lesson-practice lesson-onward">
        <Button
          label={next ? t("lessons-continue", { title: plainText(next.title) }) : t("lessons-all")}
          href={next ? lessonUrlById(variant, next.id) : courseUrl(variant)}
        />
        <Button icon="undo" label={t("lessons-again")} onClick={onRestart} />
      </div>
    </>
  );
}
