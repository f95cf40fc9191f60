import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { BALLOTS, changeSetup, type Setup, setup } from "../../model/player/setup";
import { t } from "../../base/i18n";
import { layoutOf, replay } from "../../model/rules";
import { Choice } from "../../base/ui/Choice";
import { drawBallot, takesBallot } from "../../model/openings/ballots";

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
    </details>
  );
}

/** An online game is created from a position, so there a ballot becomes the one it leads to. */
export function withBallot(chosen: Setup, fen: string | undefined): [Setup, string | undefined] {
  const { variant, ballot, side } = chosen;
  if (ballot === "none" || !takesBallot(variant, fen)) return [chosen, fen];
  const { start, firstMover } = layoutOf(variant);
  const { position } = replay({ variant, fen: start, moves: drawBallot(ballot) });
  // The player chose a colour by who opens the game, and after three moves it is White's turn.
  const swapped = ({ first: "second", second: "first", random: "random" } as const)[side];
  return [position.turn === firstMover ? chosen : { ...chosen, side: swapped }, position.fen];
}
