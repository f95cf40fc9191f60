import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../base/i18n";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import { lessonUrl } from "../../model/lessons/links";
import { themesOf } from "../../model/puzzles/puzzle";
import { topicName } from "../../model/review/topics";
import type { DemoPlayer } from "../coach/demo";
import { LineStepper } from "../coach/LineStepper";
import type { Attempt } from "./useAttempt";
import type { Mistake } from "./useMistake";

interface Props {
  attempt: Attempt;
  mistake: Mistake | undefined;
  demoPlayer: DemoPlayer;
}

/** What there is to learn from a finished puzzle: why the game's move was wrong, and a lesson. */
export function Why({ attempt, mistake, demoPlayer }: Props): VNode | null {
  const { puzzle } = attempt.task;
  const text = mistake?.played && describeMistake(mistake.played.text, mistake);
  const isAtEnd = attempt.ply >= attempt.until;
  useEffect(() => {
    if (text && isAtEnd) announce(text);
  }, [text, isAtEnd]);

  const lesson = (topic: string, name: string): VNode => (
    <Button label={t("puzzle-lesson", { name })} href={lessonUrl(puzzle.variant, topic)} />
  );
  if (!mistake) {
    if (!puzzle.mined || attempt.outcome === "solved") return null;
    const [theme] = themesOf(puzzle);
    return theme ? lesson(theme, t(`puzzle-theme-${theme}`)) : lesson("shot", topicName("shot"));
  }
  const { topic, demo } = mistake;
  const showGame = (): void => {
    attempt.show(attempt.until);
    demoPlayer.show(demo);
  };
  if (!text && !topic) return null;
  return (
    <div class="puzzle-why card">
      {text && <p>{text}</p>}
      {demoPlayer.demo ? (
        <LineStepper player={demoPlayer} onClose={() => demoPlayer.show(undefined)} />
      ) : (
        demo && <Button icon="play" label={t("puzzle-show-mistake")} onClick={showGame} />
      )}
      {topic && lesson(topic, topicName(topic))}
    </div>
  );
}

function describeMistake(move: string, { reason, topic }: Mistake): string {
  if (reason) return t("puzzle-why", { move, reason });
  return topic
    ? t("puzzle-why-topic", { move, topic: topicName(topic) })
    : t("puzzle-why-unexplained", { move });
}
