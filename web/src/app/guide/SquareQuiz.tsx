import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import * as v from "valibot";
import { Board } from "../../widgets/board/Board";
import { t } from "../../base/i18n";
import {
  COLORS,
  layoutOf,
  opponent,
  readPosition,
  type Variant,
  VARIANTS,
} from "../../model/rules";
import { useTabState } from "../../base/storage/tab";
import { Button } from "../../base/ui/Button";
import { Choice } from "../../base/ui/Choice";
import { joinSentences } from "../../base/ui/sentences";
import { playSound } from "../../base/ui/sound";
import { drillRecords, recordDrill } from "../../model/player/guide";
import { GUIDE_VARIANT } from "../../model/content/guide";

const QUESTION_COUNT = 10;

/** False for a variant whose squares are named as an earlier variant's, which needs no drill of its own. */
const HAS_OWN_NOTATION: Record<Variant, boolean> = {
  english: true,
  russian: true,
  brazilian: false,
  international: true,
  pool: false,
  italian: true,
  spanish: true,
  czech: false,
};

const NOTATIONS = VARIANTS.filter((variant) => HAS_OWN_NOTATION[variant]);

const QuizRound = v.object({
  /** The squares still to find. */
  wanted: v.array(v.string()),
  /** The last wrong square that was tapped for this question, if any. */
  missed: v.optional(v.string()),
  /** How many squares were found at the first try. */
  firstTime: v.number(),
  /** The start as a timestamp, so that the timer keeps running through a reload. */
  began: v.number(),
  /** Milliseconds from the start to the latest right answer. */
  time: v.number(),
});

type QuizRound = v.InferOutput<typeof QuizRound>;

const QuizState = v.object({
  variant: v.picklist(NOTATIONS),
  bottom: v.picklist(COLORS),
  round: v.optional(QuizRound),
});

type QuizState = v.InferOutput<typeof QuizState>;

function newRound(variant: Variant): QuizRound {
  const shuffled = layoutOf(variant).squares.map(({ name }) => ({ name, sortKey: Math.random() }));
  const wanted = shuffled.toSorted((a, b) => a.sortKey - b.sortKey).map(({ name }) => name);
  return { wanted: wanted.slice(0, QUESTION_COUNT), firstTime: 0, began: Date.now(), time: 0 };
}

function seconds(time: number): number {
  return Math.round(time / 100) / 10;
}

function describe(round: QuizRound | undefined): string {
  if (!round) return t("guide-drill-ready");
  const [square] = round.wanted;
  if (!square)
    return t("guide-drill-score", {
      count: round.firstTime,
      total: QUESTION_COUNT,
      seconds: seconds(round.time),
    });
  return round.missed
    ? t("guide-drill-missed", { tapped: round.missed, square })
    : t("guide-drill-find", { square });
}

/** A quiz on notation: the reader taps named squares on a board without coordinates. */
export function SquareQuiz(): VNode {
  const [state, setState] = useTabState<QuizState>("guide-drill", QuizState, {
    variant: GUIDE_VARIANT,
    bottom: layoutOf(GUIDE_VARIANT).firstMover,
  });
  const { variant, bottom, round } = state;
  const setRound = (next: QuizRound): void => setState({ ...state, round: next });
  const position = useMemo(() => readPosition(variant, "W:W:B"), [variant]);
  const [wanted, ...rest] = round?.wanted ?? [];
  const record = drillRecords.value[variant];

  const answer = (square: string): void => {
    if (!round || !wanted) return;
    playSound(square === wanted ? "step" : "refuse");
    if (square !== wanted) return setRound({ ...round, missed: square });
    const [firstTime, time] = [round.firstTime + Number(!round.missed), Date.now() - round.began];
    setRound({ wanted: rest, firstTime, began: round.began, time });
    if (firstTime === QUESTION_COUNT) recordDrill(variant, time);
  };
  const changeVariant = (next: QuizState["variant"]): void =>
    setState({ variant: next, bottom: layoutOf(next).firstMover });

  return (
    <div class="square-quiz">
      <noscript class="notice">{t("guide-needs-script")}</noscript>
      <div class="needs-script">
        <Choice
          label={t("variant")}
          name="quiz-variant"
          options={NOTATIONS.map((value) => ({ value, label: t(`variant-${value}`) }))}
          value={variant}
          onChange={changeVariant}
        />
        <div class="diagram">
          <p
            class={wanted ? "quiz-question quiz-asking" : "quiz-question"}
            role="status"
            data-wanted={wanted}
          >
            {describe(round)}
          </p>
          <Board
            label={t("guide-drill-board")}
            position={position}
            bottom={bottom}
            coordinates={!wanted}
            marks={wanted && round?.missed ? [wanted] : []}
            onSquare={answer}
          />
          <div class="diagram-controls">
            <Button
              look={wanted ? "plain" : "primary"}
              label={t(round ? "guide-drill-again" : "guide-drill-start")}
              onClick={() => setRound(newRound(variant))}
            />
            <Button
              look="icon"
              icon="flip"
              label={t("flip")}
              onClick={() => setState({ ...state, bottom: opponent(bottom) })}
            />
            {wanted && (
              <span class="muted">{`${QUESTION_COUNT - rest.length} / ${QUESTION_COUNT}`}</span>
            )}
          </div>
          <p class="diagram-words muted">
            {joinSentences(
              t("guide-drill-side", { color: bottom }),
              record !== undefined && t("guide-drill-record", { seconds: seconds(record) }),
            )}
          </p>
        </div>
      </div>
    </div>
  );
}
