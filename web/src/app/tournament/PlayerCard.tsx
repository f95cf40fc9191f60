import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Dialog } from "../../base/ui/Dialog";
import { useSecondsUntil } from "../../base/ui/useSecondsUntil";
import { nickname, seatPath } from "../../model/online/seats";
import { pointsText } from "../../model/online/words";
import type { PairingView, Standing, TournamentView } from "../../model/server/protocol";
import { enter } from "../../model/tournaments/api";
import { NameField } from "../../widgets/game/NameField";
import { PushButton } from "../../widgets/push/PushButton";
import { PrivateLink } from "./Invitation";
import { latestPairing, sideOf } from "./pairings";
import type { TournamentProps } from "./session";

/** What this device's player should do now, or else the form to become one. */
export function PlayerCard(props: TournamentProps): VNode | null {
  const { session, view } = props;
  const { player, organiser } = session.place.value ?? {};
  const row = view.standings.find((it) => it.player === player?.number);
  if (player) return <Entered {...props} row={row} token={player.token} />;
  if (view.status === "finished") return null;
  if (!view.entry_open)
    return organiser ? null : <p class="notice">{t("tournament-entry-closed")}</p>;
  if (!organiser) return <JoinForm {...props} look="primary" />;
  return (
    <details class="disclosure">
      <summary>{t("organiser-play-too")}</summary>
      <JoinForm {...props} look="plain" />
    </details>
  );
}

function JoinForm({ session, view, look }: TournamentProps & { look: "primary" | "plain" }): VNode {
  const join = (event: Event): void => {
    event.preventDefault();
    void session.send(() => enter(view, nickname.value));
  };
  return (
    <form class="card tournament-card" onSubmit={join}>
      <NameField label={t("tournament-your-name")} />
      <Button look={look} label={t("tournament-join")} disabled={session.busy.value} submit />
      {view.round > 0 && <p class="muted">{t("tournament-lost-place")}</p>}
    </form>
  );
}

function describeWait(
  view: TournamentView,
  row: Standing,
  pairing: PairingView | undefined,
): string {
  if (row.attendance === "removed") return t("player-removed");
  if (view.status === "finished") {
    return t("player-final", { rank: row.rank ?? 0, points: pointsText(row.points) });
  }
  if (pairing?.result === null) return t("player-in-game");
  if (row.attendance === "paused") {
    const missed = pairing?.forfeit && pairing.result !== sideOf(pairing, row.player);
    return t(missed ? "player-missed" : "player-paused");
  }
  if (view.round === 0) return t("player-before-start");
  if (view.system === "arena") return t("player-arena");
  if (pairing?.black === null && view.round_in_play) {
    return t(pairing.result === "white" ? "player-bye" : "player-rest");
  }
  return t(view.round < view.planned_rounds ? "player-next-round" : "player-last-round");
}

interface EnteredProps extends TournamentProps {
  /** Absent for a moment after joining, and for good if they were removed before playing. */
  row: Standing | undefined;
  token: string;
}

function Entered({ session, view, row, token }: EnteredProps): VNode {
  const [isMoving, setMoving] = useState(false);
  if (!row) return <Unlisted key={token} session={session} view={view} />;
  const { player, attendance } = row;
  const pairing = latestPairing(view, player);
  const game = pairing?.result === null ? pairing.game : null;
  const isIn = attendance !== "removed" && view.status !== "finished";
  return (
    <section class="card tournament-card player-card">
      <h2>{row.name}</h2>
      <p role="status" class={isIn && !game && attendance === "present" ? "waiting" : undefined}>
        {describeWait(view, row, pairing)}
      </p>
      {game && <Button look="primary" label={t("online-to-game")} href={seatPath(game, token)} />}
      {isIn && attendance === "paused" && (
        <Button
          look={game ? "plain" : "primary"}
          label={t("player-resume")}
          onClick={() => void session.act({ type: "resume", player })}
        />
      )}
      {isIn && (
        <div class="button-row">
          <PushButton />
          {attendance === "present" && (
            <Button
              icon="pause"
              label={t("player-pause")}
              onClick={() => void session.act({ type: "pause", player })}
            />
          )}
          <Button icon="link" label={t("online-move-seat")} onClick={() => setMoving(true)} />
        </div>
      )}
      {isMoving && (
        <Dialog title={t("online-move-seat")} onClose={() => setMoving(false)}>
          <PrivateLink id={view.id} token={token} about={t("online-move-seat-how")} />
        </Dialog>
      )}
    </section>
  );
}

/** The socket lists a new player within a few seconds, even in the largest tournament. */
const LISTING_MS = 5000;

/** The organiser cannot bring back a player who is not listed, so that player may join again. */
function Unlisted({ session, view }: TournamentProps): VNode {
  const [listedBy] = useState(
    () => performance.now() + LISTING_MS - (Date.now() - (session.place.value?.updated ?? 0)),
  );
  const isJoining = useSecondsUntil(listedBy) !== 0 || session.connection.state.value !== "open";
  return (
    <>
      <p class={isJoining ? "card waiting" : "notice"} role="status">
        {t(isJoining ? "tournament-joining" : "player-removed")}
      </p>
      {!isJoining && view.entry_open && view.status !== "finished" && (
        <JoinForm session={session} view={view} look="plain" />
      )}
    </>
  );
}
