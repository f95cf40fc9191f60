import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import * as v from "valibot";
import { Board } from "../../widgets/board/Board";
import { t } from "../../base/i18n";
import { COLORS, layoutOf, opponent, readPosition, type Variant } from "../../model/rules";
import { useTabState } from "../../base/storage/tab";
import { Button } from "../../base/ui/Button";
import { Choice } from "../../base/ui/Choice";
import { joinSentences } from "../../base/ui/sentences";
import { playSound } from "../../base/ui/sound";
import { drillRecords, recordDrill } from "../../model/player/guide";

const QUESTIONS = 10;

/** Brazilian squares have the Russian names. */
const NOTATIONS = ["english", "russian", "international"] as const;

const Round = v.object({
  /** The squares still to find. */
  wanted: v.array(v.string()),
  /** The wrong square that was last tapped, if this question has had one. */
  missed: v.optional(v.string()),
  firstTime: v.number(),
  /** Milliseconds since 1970, so that the time runs on through a reload. */
  began: v.number(),
  /** Milliseconds from the start to the latest right answer. */
  time: v.number(),
});

type Round = v.InferOutput<typeof Round>;

const View = v.object({
  variant: v.picklist(NOTATIONS),
  bottom: v.picklist(COLORS),
  round: v.optional(Round),
});

type View = v.InferOutput<typeof View>;

function newRound(variant: Variant): Round {
  const drawn = layoutOf(variant).squares.map(({ name }) => ({ name, lot: Math.random() }));
  const wanted = drawn.toSorted((a, b) => a.lot - b.lot).map(({ name }) => name);
  return { wanted: wanted.slice(0, QUESTIONS), firstTime: 0, began: Date.now(), time: 0 };
}

function seconds(time: number): number {
  return Math.round(time / 100) / 10;
}

function describe(round: Round | undefined): string {
  if (!round) return t("guide-drill-ready");
  const [square] = round.wanted;
  if (!square)
    return t("guide-drill-score", {
      count: round.firstTime,
      total: QUESTIONS,
      seconds: seconds(round.time),
    });
  return round.missed
    ? t("guide-drill-missed", { tapped: round.missed, square })
    : t("guide-drill-find", { square });
}

/** Asks for squares by name on a bare board. */
export function Drill(): VNode {
  const [view, setView] = useTabState<View>("guide-drill", View, {
    variant: "english",
    bottom: "black",
  });
  const { variant, bottom, round } = view;
  const setRound = (next: Round): void => setView({ ...view, round: next });
  const position = useMemo(() => readPosition(variant, "W:W:B"), [variant]);
  const [wanted, ...rest] = round?.wanted ?? [];
  const record = drillRecords.value[variant];

  const answer = (square: string): void => {
    if (!round || !wanted) return;
    playSound(square === wanted ? "step" : "refuse");
    if (square !== wanted) return setRound({ ...round, missed: square });
    const [firstTime, time] = [round.firstTime + Number(!round.missed), Date.now() - round.began];
    setRound({ wanted: rest, firstTime, began: round.began, time });
    if (firstTime === QUESTIONS) recordDrill(variant, time);
  };
  const changeVariant = (next: View["variant"]): void =>
    setView({ variant: next, bottom: layoutOf(next).firstMover });

  return (
    <div class="drill">
      <noscript class="notice">{t("guide-needs-script")}</noscript>
      <div class="needs-script">
        <Choice
          label={t("variant")}
          name="drill-variant"
          options={NOTATIONS.map((value) => ({ value, label: t(`variant-${value}`) }))}
          value={variant}
          onChange={changeVariant}
        />
        <div class="diagram">
          <p
            class={wanted ? "drill-question drill-asking" : "drill-question"}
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
              onClick={() => setView({ ...view, bottom: opponent(bottom) })}
            />
            {wanted && <span class="muted">{`${QUESTIONS - rest.length} / ${QUESTIONS}`}</span>}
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
