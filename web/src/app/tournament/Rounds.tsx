import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { t } from "../../base/i18n";
import { useTabState } from "../../base/storage/tab";
import { Button } from "../../base/ui/Button";
import { NumberSelect } from "../../base/ui/NumberSelect";
import { pointsText } from "../../model/online/words";
import { gamePath } from "../../model/server/api";
import type { PairingView, Standing, TournamentView } from "../../model/server/protocol";
import { PieceIcon } from "../../widgets/board/shapes";
import { playersByNumber, pointsOf, sideOf, sidesOf } from "./pairings";
import { ResultDialog } from "./ResultDialog";
import type { TournamentProps } from "./session";
import { scoreText } from "./words";

/** A long arena has thousands of games. */
const PAGE_SIZE = 250;

/** The round that was chosen, and the latest at that time. A new round is shown when it starts. */
const Chosen = v.tuple([v.number(), v.number()]);

/** The pairings of one round. */
export function Rounds(props: TournamentProps): VNode {
  const { session, view } = props;
  const [[chosen, latestThen], choose] = useTabState(`round.${view.id}`, Chosen, [0, 0]);
  const [shown, setShown] = useState(PAGE_SIZE);
  const [editing, setEditing] = useState<number>();
  const { player: own, organiser } = session.place.value ?? {};
  const round = latestThen === view.round ? chosen : view.round;
  const listed = view.rounds[round - 1] ?? [];
  const pairings = view.system === "arena" ? listed.toReversed() : listed;
  const players = playersByNumber(view);
  const edited = view.rounds.flat().find(({ board }) => board === editing);
  return (
    <>
      {view.system !== "arena" && (
        <NumberSelect
          label={t("tournament-which-round")}
          values={view.rounds.map((_, index) => index + 1)}
          describe={(number) => t("tournament-round", { round: number })}
          value={round}
          onChange={(next) => choose([next, view.round])}
        />
      )}
      <ul class="pairings">
        {pairings.slice(0, shown).map((pairing) => (
          <li key={pairing.board} aria-current={sideOf(pairing, own?.number) && true}>
            <Pairing view={view} pairing={pairing} players={players} />
            {organiser && pairing.black !== null && (
              <Button
                look="icon"
                icon="edit"
                label={t("organiser-result")}
                onClick={() => setEditing(pairing.board)}
              />
            )}
          </li>
        ))}
      </ul>
      {pairings.length > shown && (
        <Button label={t("more-games")} onClick={() => setShown(shown + PAGE_SIZE)} />
      )}
      {edited && <ResultDialog {...props} pairing={edited} onClose={() => setEditing(undefined)} />}
    </>
  );
}

interface PairingProps {
  view: TournamentView;
  pairing: PairingView;
  players: Map<number | null, Standing>;
}

function Pairing({ view, pairing, players }: PairingProps): VNode {
  if (pairing.black === null) {
    return (
      <div class="pairing">
        <bdi>{players.get(pairing.white)?.name}</bdi>
        <b>{pointsText(pointsOf(view, pairing, "white") ?? 0)}</b>
        <span class="muted">{t("tournament-bye")}</span>
      </div>
    );
  }
  const [first, second] = sidesOf(view).map((side) => (
    <span key={side}>
      <PieceIcon color={side} />
      <span class="visually-hidden">{t("color", { color: side })}</span>
      <bdi>{players.get(pairing[side])?.name}</bdi>
    </span>
  ));
  const note = pairing.adjudicated
    ? t("tournament-adjudicated")
    : pairing.forfeit && t("tournament-forfeit");
  const content = (
    <>
      {first}
      <b>
        {scoreText(view, pairing) ?? <span class="chip">{t("tournament-in-play")}</span>}
        {note && <small>{note}</small>}
      </b>
      {second}
    </>
  );
  return pairing.game ? (
    <a class="pairing" href={gamePath(pairing.game)}>
      {content}
    </a>
  ) : (
    <div class="pairing">{content}</div>
  );
}
