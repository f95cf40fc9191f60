// The screen for a game that has no second player yet.
import { Fragment, type RefObject, type VNode } from "preact";
import { useRef } from "preact/hooks";
import { BoardLayout } from "../../widgets/layout/BoardLayout";
import { Thumbnail } from "../../widgets/board/Thumbnail";
import { NewGame } from "../../widgets/game/NewGame";
import { setup } from "../../model/player/setup";
import { t } from "../../base/i18n";
import { pagePath, pageUrl } from "../../base/address/pages";
import { layoutOf, opponent } from "../../model/rules";
import { Button } from "../../base/ui/Button";
import {
  shareUrl,
  LinkButtons,
  LinkField,
  LoopbackNotice,
  QrCode,
} from "../../widgets/link/ShareLink";
import { gamePath } from "../../model/server/api";
import { holdChallenge } from "../../model/online/turns";
import { Challenges } from "../../widgets/challenges/Challenges";
import { PushButton } from "../../widgets/push/PushButton";
import { NameField } from "../../widgets/game/NameField";
import { StatusNotices } from "./Notices";
import { deleteGame } from "../../model/online/outbox";
import type { Side } from "../../model/server/protocol";
import { findSeatKey } from "../../model/online/seats";
import { SearchAgain } from "./SearchAgain";
import { TransferSeat } from "./SpectatorLinkDialog";
import type { SessionProps } from "./gameSession";
import { describeClock } from "../../model/online/words";

/** What a stage of the lobby puts in the layout. */
interface Stage {
  title: string;
  sentence: VNode;
  controls: VNode;
  /** Beside the game's terms, and under them. */
  qr?: VNode;
  panel?: VNode;
  /** Above the terms. */
  lead?: VNode;
}

export function Lobby(props: SessionProps): VNode {
  const { session, view, game } = props;
  const link = useRef<HTMLInputElement>(null);
  const host: Side = view.white ? "white" : "black";
  const isHost = session.side.value !== undefined;
  const side = session.side.value ?? opponent(host);
  const stage = view.reason
    ? cancelled(props)
    : !isHost
      ? invited(props)
      : view.paired
        ? searching(props)
        : inviting(props, link);
  return (
    <BoardLayout
      class="lobby boxed-sentence"
      keepsPanel
      title={<h1>{stage.title}</h1>}
      board={<Thumbnail position={game.position} bottom={side} />}
      sentence={stage.sentence}
      notices={<StatusNotices session={session} />}
      controls={<Fragment key={stage.title}>{stage.controls}</Fragment>}
      panel={
        <>
          {stage.lead}
          <div class="lobby-game card">
            <p>
              <strong>{t(`variant-${view.variant}-full`)}</strong>
              <span>{describeClock(view)}</span>
              <span>
                {t(side === game.position.turn ? "online-first" : "online-second", { color: side })}
              </span>
              {game.position.fen !== layoutOf(view.variant).start && (
                <span>{t("online-from-position")}</span>
              )}
            </p>
            {stage.qr}
          </div>
          {stage.panel}
        </>
      }
    />
  );
}

/** Cancels the game and navigates to `href`. */
async function cancelAndLeave({ session }: SessionProps, href: string): Promise<void> {
  const key = findSeatKey(session.id, session.token.value);
  // If the request fails, it stays in the outbox and the next page retries it.
  if (key) await deleteGame(key);
  location.replace(href);
}

function inviting(props: SessionProps, field: RefObject<HTMLInputElement | null>): Stage {
  const url = shareUrl(gamePath(props.view.id));
  return {
    title: t("online-invite"),
    sentence: (
      <>
        <p class="waiting">{t("online-waiting")}</p>
        <p class="muted">{t("online-invite-how")}</p>
      </>
    ),
    controls: (
      <>
        <LinkButtons url={url} field={field} />
        <Button
          label={t("online-cancel")}
          onClick={() => void cancelAndLeave(props, pagePath("home"))}
        />
      </>
    ),
    qr: <QrCode text={url} />,
    panel: (
      <>
        <div class="link">
          <LinkField url={url} field={field} label={t("online-game-link")} />
          <LoopbackNotice />
        </div>
        <div class="button-row">
          <PushButton />
          <TransferSeat session={props.session} />
        </div>
      </>
    ),
  };
}

function searching(props: SessionProps): Stage {
  const { level } = setup.value;
  const query = { mode: "computer", variant: props.view.variant, level: String(level) };
  const { clock, days } = props.view;
  const key = findSeatKey(props.session.id, props.session.token.value);
  return {
    title: t("online-searching"),
    sentence: <p class="waiting">{t(days ? "online-searching-days" : "online-searching-how")}</p>,
    controls: (
      <>
        <Button
          look="primary"
          label={t("online-computer-meanwhile")}
          href={pageUrl("play", query)}
          onClick={() => key && !days && holdChallenge(key)}
        />
        <Button
          label={t("online-stop-searching")}
          onClick={() => void cancelAndLeave(props, pagePath("home"))}
        />
      </>
    ),
    lead: <Challenges />,
    panel: (
      <>{days ? <PushButton /> : !clock && <p class="muted">{t("online-stranger-rule")}</p>}</>
    ),
  };
}

/** Only the button takes the seat, so a chat app that fetches the link for a preview does not. */
function invited({ session, view }: SessionProps): Stage {
  const busy = session.isJoining();
  const name = (view.white ?? view.black)?.name;
  const join = (): void => {
    if (!busy) void session.join();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    join();
  };
  return {
    title: name ? t("online-invited-by", { name }) : t("online-invited"),
    sentence: busy ? (
      <p class="waiting">{t("online-joining")}</p>
    ) : (
      <form onSubmit={submit}>
        <NameField />
      </form>
    ),
    controls: <Button look="primary" label={t("online-join")} disabled={busy} onClick={join} />,
  };
}

function cancelled(props: SessionProps): Stage {
  const { view } = props;
  const why = view.reason !== "expired" ? "cancelled" : view.paired ? "search-lapsed" : "expired";
  return {
    title: t("result-aborted"),
    sentence: <p>{t(`online-${why}`)}</p>,
    controls: (
      <>
        {view.paired && <SearchAgain {...props} />}
        <NewGame look="plain" />
      </>
    ),
  };
}
