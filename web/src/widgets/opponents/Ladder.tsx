import "./ladder.css";
import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Icon } from "../../base/ui/Icon";
import { ladderOf, type Rung } from "../../model/progress/ladder";
import { resultsOf } from "../../model/progress/results";
import type { Variant } from "../../model/rules";
import { Face } from "./Face";
import { describeRecord, opponentLine, opponentName, opponentTitle } from "./words";

interface Props {
  variant: Variant;
  level: number;
  onChoose: (level: number) => void;
}

function describeRung({ level, isBeaten, isNext }: Rung): string {
  const notes = [isBeaten && t("ladder-beaten"), isNext && t("ladder-suggested")];
  return [opponentTitle(level), ...notes].filter(Boolean).join(t("list-separator"));
}

/** The ten opponents as the form field `level`, and the chosen one's line and record. */
export function Ladder({ variant, level, onChoose }: Props): VNode {
  const rungs = ladderOf(resultsOf(variant));
  return (
    <fieldset class="field ladder">
      <legend>{t("level")}</legend>
      <div class="ladder-rungs">
        {rungs.map((rung) => (
          <label key={rung.level}>
            <input
              type="radio"
              name="level"
              value={rung.level}
              checked={rung.level === level}
              aria-label={describeRung(rung)}
              aria-describedby={`ladder-about-${rung.level}`}
              onChange={() => onChoose(rung.level)}
            />
            <Face level={rung.level} />
            <span class="ladder-number">{rung.level}</span>
            {rung.isBeaten && (
              <span class="ladder-beaten">
                <Icon name="check" />
              </span>
            )}
            <span class="ladder-name">{opponentName(rung.level)}</span>
            <Score {...rung} />
          </label>
        ))}
      </div>
      {/* All ten share one cell, so that the height stays the same whichever is chosen. */}
      <div class="ladder-about">
        {rungs.map((rung) => (
          <div key={rung.level} class={rung.level === level ? "ladder-chosen" : undefined}>
            <Face level={rung.level} mood="pleased" />
            <p>
              <strong>{opponentTitle(rung.level)}</strong>
              <span id={`ladder-about-${rung.level}`}>
                {opponentLine(rung.level)} <small>{describeRecord(rung.record)}</small>
              </span>
            </p>
          </div>
        ))}
      </div>
    </fieldset>
  );
}

function Score({ record: { won, drawn, lost }, isNext }: Rung): VNode | null {
  if (isNext) return <small class="ladder-next">{t("ladder-next")}</small>;
  return won + drawn + lost > 0 ? <small>{t("ladder-score", { won, lost })}</small> : null;
}
