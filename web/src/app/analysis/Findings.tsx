import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { type Variant, variantNamed, VARIANTS } from "../../model/rules";
import { Button } from "../../base/ui/Button";
import { changeVariant } from "./open";
import type { Origin } from "../../model/study/study";
import { describeFinding } from "../../model/records/findings";

/** What the PDN reader assumed, could not read, or corrected in the game on the board. */
export function Findings({ origin, variant }: { origin: Origin; variant: Variant }): VNode | null {
  const { file, number, readable, findings, text, unread } = origin;
  const [closed, setClosed] = useState(false);
  if (closed || (findings.length === 0 && text === undefined)) return null;
  const list = (faults: boolean): VNode[] =>
    findings
      .filter(({ fault }) => fault === faults)
      .map((finding, index) => <p key={index}>{describeFinding(finding)}</p>);
  const [faults, warnings] = [list(true), list(false)];
  return (
    // Focusable, so that it can be scrolled with the keyboard.
    <div class="notice findings" tabindex={0} role="group" aria-label={t("analysis-findings")}>
      {faults.length > 0 && (
        <Button look="icon" icon="close" label={t("close")} onClick={() => setClosed(true)} />
      )}
      {faults.length > 0 && (
        <div role="alert">
          <strong>
            {t(readable ? "analysis-read-in-part" : "analysis-not-read", {
              game: file ? t("analysis-game", { number }) : t("analysis-this-game"),
            })}
          </strong>
          {faults}
        </div>
      )}
      {text !== undefined && (
        <label class="inline-field">
          {t(readable ? "analysis-assumed" : "analysis-read-as")}
          <select
            value={readable ? variant : ""}
            onChange={({ currentTarget: { value } }) =>
              void changeVariant(variantNamed(value) ?? variant)
            }
          >
            {!readable && <option value="" disabled />}
            {VARIANTS.map((name) => (
              <option key={name} value={name}>
                {t(`variant-${name}`)}
              </option>
            ))}
          </select>
        </label>
      )}
      {unread && (
        <details>
          <summary>{t("analysis-unread")}</summary>
          <p class="unread">{unread}</p>
        </details>
      )}
      {warnings.length > 0 && (
        <details open={warnings.length === 1}>
          <summary>{t("analysis-warnings", { count: warnings.length })}</summary>
          {warnings}
        </details>
      )}
    </div>
  );
}
