// The screen for a game that has no second player yet.
import type { VNode } from "preact";
import { Thumbnail } from "../../widgets/board/Thumbnail";
import { NewGame } from "../../widgets/game/NewGame";
import { setup } from "../../model/player/setup";
import { t } from "../../base/i18n";
import { pagePath, pageUrl } from "../../base/address/pages";
import { layoutOf, opponent } from "../../model/rules";
import { Button } from "../../base/ui/Button";
import { GameLink } from "./GameLink";
import { NameField } from "../../widgets/game/NameField";
import { StatusNotices } from "./Notices";
import { deleteGame } from "../../model/online/outbox";
import type { Side } from "../../model/server/protocol";
import { findSeatKey } from "../../model/online/seats";
import { SearchAgain } from "./SearchAgain";
import { TransferSeat } from "./SpectatorLinkDialog";
import type { SessionProps } from "./gameSession";
import { describeClock } from "../../model/online/words";

export function Lobby(props: SessionProps): VNode {
  const { session, view, game } = props;
  const host: Side = view.white ? "white" : "black";
  const isHost = session.side.value !== undefined;
  const side = session.side.value ?? opponent(host);
  const Panel = view.reason
    ? CancelledPanel
    : !isHost
      ? JoinPanel
      : view.paired
        ? MatchmakingPanel
        : InvitePanel;
  return (
    <div class="lobby">
      <section class="lobby-panel card">
        <Panel {...props} />
        <StatusNotices session={session} />
      </section>
      <figure class="lobby-game">
        <Thumbnail position={game.position} bottom={side} />
        <figcaption>
          <strong>{t(`variant-${view.variant}-full`)}</strong>
          <span>{describeClock(view.clock)}</span>
          <span>
            {t(side === game.position.turn ? "online-first" : "online-second", { color: side })}
          </span>
          {game.position.fen !== layoutOf(view.variant).start && (
            <span>{t("online-from-position")}</span>
          )}
        </figcaption>
      </figure>
    </div>
  );
}

/** Cancels the game and navigates to `href`. */
async function cancelAndLeave({ session }: SessionProps, href: string): Promise<void> {
  const key = findSeatKey(session.id, session.token.value);
  // If the request fails, it stays in the outbox and the next page retries it.
  if (key) await deleteGame(key);
  location.replace(href);
}

function InvitePanel(props: SessionProps): VNode {
  return (
    <>
      <h1>{t("online-invite")}</h1>
      <p class="waiting muted">{t("online-waiting")}</p>
      <p>{t("online-invite-how")}</p>
      <GameLink id={props.view.id} label={t("online-game-link")} />
      <TransferSeat session={props.session} />
      <Button
        label={t("online-cancel")}
        onClick={() => void cancelAndLeave(props, pagePath("home"))}
      />
    </>
  );
}

function MatchmakingPanel(props: SessionProps): VNode {
  const { level } = setup.value;
  const query = { mode: "computer", variant: props.view.variant, level: String(level) };
  return (
    <>
      <h1 class="waiting">{t("online-searching")}</h1>
      <p>{t("online-searching-how")}</p>
      {!props.view.clock && <p class="muted">{t("online-stranger-rule")}</p>}
      <Button
        look="primary"
        icon="computer"
        label={t("online-computer-instead")}
        onClick={() => void cancelAndLeave(props, pageUrl("play", query))}
      />
      <Button
        label={t("online-stop-searching")}
        onClick={() => void cancelAndLeave(props, pagePath("home"))}
      />
    </>
  );
}

/** Only the button takes the seat, so a chat app that fetches the link for a preview does not. */
function JoinPanel({ session, view }: SessionProps): VNode {
  const busy = session.isJoining();
  const name = (view.white ?? view.black)?.name;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!busy) void session.join();
  };
  return (
    <form onSubmit={submit}>
      <h1>{name ? t("online-invited-by", { name }) : t("online-invited")}</h1>
      <NameField />
      <Button look="primary" label={t("online-join")} disabled={busy} submit />
      {busy && <p class="waiting muted">{t("online-joining")}</p>}
    </form>
  );
}

function CancelledPanel(props: SessionProps): VNode {
  const { view } = props;
  const why = view.reason !== "expired" ? "cancelled" : view.paired ? "search-lapsed" : "expired";
  return (
    <>
      <h1>{t("result-aborted")}</h1>
      <p>{t(`online-${why}`)}</p>
      {view.paired && <SearchAgain {...props} />}
      <NewGame look="plain" />
    </>
  );
}
