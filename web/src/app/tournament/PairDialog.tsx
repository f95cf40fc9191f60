import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { NumberSelect } from "../../base/ui/NumberSelect";
import { playersByNumber, sideOf, sidesOf } from "./pairings";
import { RequestDialog } from "./Request";
import type { TournamentProps } from "./session";

/** Lets the organiser pair two players who are free. */
export function PairDialog({
  session,
  view,
  onClose,
}: TournamentProps & { onClose: () => void }): VNode {
  // 0 is no player.
  const [chosen, setChosen] = useState({ white: 0, black: 0 });
  const players = playersByNumber(view);
  const running = view.rounds.at(-1)?.filter(({ result }) => result === null) ?? [];
  const free = view.standings
    .filter(
      ({ player, attendance }) =>
        attendance === "present" && !running.some((it) => sideOf(it, player)),
    )
    .map(({ player }) => player)
    .toSorted((a, b) => a - b);
  const isReady =
    free.includes(chosen.white) && free.includes(chosen.black) && chosen.white !== chosen.black;
  const haveMet =
    isReady &&
    view.rounds.flat().some((it) => sideOf(it, chosen.white) && sideOf(it, chosen.black));
  const startsNow = view.round_in_play || view.ends_at !== null;
  const pair = async (): Promise<void> => {
    if (await session.act({ type: "pair", ...chosen })) onClose();
  };
  return (
    <RequestDialog session={session} title={t("organiser-pair")} onClose={onClose}>
      <p class="muted">{t(startsNow ? "organiser-pair-now" : "organiser-pair-next")}</p>
      {sidesOf(view).map((side) => (
        <NumberSelect
          key={side}
          label={t("color", { color: side })}
          values={[0, ...free]}
          describe={(player) => players.get(player)?.name ?? t("organiser-choose")}
          value={free.includes(chosen[side]) ? chosen[side] : 0}
          onChange={(player) => setChosen({ ...chosen, [side]: player })}
        />
      ))}
      {free.length < 2 && <p class="notice">{t("organiser-nobody-free")}</p>}
      {haveMet && <p class="notice">{t("organiser-have-met")}</p>}
      <Button
        look="primary"
        label={t("organiser-pair-yes")}
        disabled={!isReady || session.busy.value}
        onClick={() => void pair()}
      />
    </RequestDialog>
  );
}
