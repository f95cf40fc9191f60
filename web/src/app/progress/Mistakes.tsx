import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { lessonUrl } from "../../model/lessons/links";
import { lessonOn } from "../../model/lessons/progress";
import { commonMistakes, type MistakeKind } from "../../model/progress/mistakes";
import { mistakeUrl } from "../../model/puzzles/links";
import type { LoggedGame, LoggedMistake } from "../../model/review/log";
import { topicName } from "../../model/review/topics";
import { checkFen, readPosition, type Variant } from "../../model/rules";
import { LazyThumbnail } from "../../widgets/board/LazyThumbnail";

const KINDS_SHOWN = 3;
const POSITIONS_SHOWN = 3;

export function Mistakes({ variant, games }: { variant: Variant; games: LoggedGame[] }): VNode {
  const kinds = commonMistakes(games).slice(0, KINDS_SHOWN);
  return (
    <section class="card progress-mistakes">
      <h2>{t("progress-mistakes")}</h2>
      <p>{t(kinds.length > 0 ? "progress-mistakes-about" : "progress-mistakes-none")}</p>
      {kinds.length > 0 && (
        <ol>
          {kinds.map((kind) => (
            <Kind key={kind.topic} variant={variant} {...kind} />
          ))}
        </ol>
      )}
    </section>
  );
}

function Kind({ variant, topic, mistakes }: MistakeKind & { variant: Variant }): VNode {
  const name = topicName(topic);
  const distinct = new Map(mistakes.map((mistake) => [mistake.fen, mistake]));
  return (
    <li>
      <h3>
        {name} <small>{t("progress-times", { count: mistakes.length })}</small>
      </h3>
      <div>
        {[...distinct.values()].slice(0, POSITIONS_SHOWN).map((mistake) => (
          <Retry key={mistake.fen} variant={variant} mistake={mistake} />
        ))}
      </div>
      {lessonOn(variant, topic) && (
        <a href={lessonUrl(variant, topic)}>{t("progress-lesson-on", { topic: name })}</a>
      )}
    </li>
  );
}

function Retry({ variant, mistake }: { variant: Variant; mistake: LoggedMistake }): VNode | null {
  // An imported file may hold any text here.
  if ("fault" in checkFen(variant, mistake.fen)) return null;
  const position = readPosition(variant, mistake.fen);
  return (
    <a href={mistakeUrl(variant, mistake)}>
      <LazyThumbnail position={position} bottom={position.turn} />
      {t("progress-retry")}
      <span class="visually-hidden"> {t("progress-played", { move: mistake.played })}</span>
    </a>
  );
}
