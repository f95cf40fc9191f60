import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { BALLOTS, changeSetup, setup } from "../../model/player/setup";
import { pageUrl } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { Choice } from "../../base/ui/Choice";
import { takesBallot } from "../../model/openings/ballots";

/** For the form of a new game, where a ballot can apply. */
export function BallotField({ fen }: { fen: string | undefined }): VNode | null {
  const { variant, ballot } = setup.value;
  const [chosenBefore] = useState(ballot !== "none");
  if (!takesBallot(variant, fen)) return null;
  return (
    <details class="disclosure setup-more" open={chosenBefore}>
      <summary>{t("ballot")}</summary>
      <p>{t("ballot-about")}</p>
      <Choice
        label={t("ballot")}
        name="ballot"
        options={BALLOTS.map((value) => ({
          value,
          label: t(`ballot-${value}`),
        }))}
        value={ballot}
        onChange={(value) => changeSetup({ ballot: value })}
      />
      <p>
        <a href={pageUrl("openings", { variant, list: "3" })}>{t("ballot-choose")}</a>
      </p>
    </details>
  );
}
