import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { t } from "../i18n";
import { type Color, layoutOf, opponent, readPosition, type Variant } from "../rules";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { sentences } from "../ui/sentences";
import { playSound } from "../ui/sound";
import { drillRecords, recordDrill } from "./progress";

const QUESTIONS = 10;

/** Brazilian squares have the Russian names. */
const NOTATIONS = ["english", "russian", "international"] as const;

interface Round {
  /** The squares still to find. */
  wanted: string[];
  /** The wrong square that was last tapped, if this question has had one. */
  missed?: string;
  firstTime: number;
  began: number;
  /** Milliseconds from the start to the latest right answer. */
  time: number;
}

function newRound(variant: Variant): Round {
  const drawn = layoutOf(variant).squares.map(({ name }) => ({ name, lot: Math.random() }));
  const wanted = drawn.toSorted((a, b) => a.lot - b.lot).map(({ name }) => name);
  return { wanted: wanted.slice(0, QUESTIONS), firstTime: 0, began: performance.now(), time: 0 };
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
  const [variant, setVariant] = useState<Variant>("english");
  const [bottom, setBottom] = useState<Color>("black");
  const [round, setRound] = useState<Round>();
  const position = useMemo(() => readPosition(variant, "W:W:B"), [variant]);
  const [wanted, ...rest] = round?.wanted ?? [];
  const record = drillRecords.value[variant];

  const answer = (square: string): void => {
    if (!round || !wanted) return;
    playSound(square === wanted ? "step" : "refuse");
    if (square !== wanted) return setRound({ ...round, missed: square });
    const [firstTime, time] = [
      round.firstTime + Number(!round.missed),
      performance.now() - round.began,
    ];
    setRound({ wanted: rest, firstTime, began: round.began, time });
    if (firstTime === QUESTIONS) recordDrill(variant, time);
  };
  const changeVariant = (next: Variant): void => {
    setVariant(next);
    setBottom(layoutOf(next).firstMover);
    setRound(undefined);
  };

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
              onClick={() => setBottom(opponent(bottom))}
            />
            {wanted && <span class="muted">{`${QUESTIONS - rest.length} / ${QUESTIONS}`}</span>}
          </div>
          <p class="diagram-words muted">
            {sentences(
              t("guide-drill-side", { color: bottom }),
              record !== undefined && t("guide-drill-record", { seconds: seconds(record) }),
            )}
          </p>
        </div>
      </div>
    </div>
  );
}
