import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Choice, type Option } from "../../base/ui/Choice";
import type { Outcome, PairingView } from "../../model/server/protocol";
import { playersByNumber, sidesOf } from "./pairings";
import { RequestDialog } from "./Request";
import type { TournamentProps } from "./session";

interface Props extends TournamentProps {
  pairing: PairingView;
  onClose: () => void;
}

/** Lets the organiser set or correct a result. */
export function ResultDialog({ session, view, pairing, onClose }: Props): VNode {
  const [chosen, setChosen] = useState<Outcome>();
  const players = playersByNumber(view);
  const options: Option<Outcome | "">[] = [
    ...sidesOf(view).map((side) => ({
      value: side,
      label: t("organiser-wins", { name: players.get(pairing[side])?.name ?? "" }),
    })),
    { value: "draw", label: t("result-draw") },
    { value: "none", label: t("organiser-no-points") },
  ];
  const save = async (result: Outcome): Promise<void> => {
    if (await session.act({ type: "set_result", board: pairing.board, result })) onClose();
  };
  return (
    <RequestDialog session={session} title={t("organiser-result")} onClose={onClose}>
      <Choice
        label={
          view.system === "arena" ? view.name : t("tournament-round", { round: pairing.round })
        }
        name="result"
        look="cards"
        options={options}
        value={chosen ?? pairing.result ?? ""}
        onChange={(value) => setChosen(value || undefined)}
      />
      {pairing.result === null && <p class="notice">{t("organiser-result-ends-game")}</p>}
      <Button
        look="primary"
        label={t("organiser-result-yes")}
        disabled={!chosen || chosen === pairing.result || session.busy.value}
        onClick={() => void (chosen && save(chosen))}
      />
    </RequestDialog>
  );
}
