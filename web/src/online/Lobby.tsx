// A game that nobody has joined.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Thumbnail } from "../board/Thumbnail";
import { NewGame } from "../game/NewGame";
import { setup } from "../game/setup";
import { t } from "../i18n";
import { pagePath, pageUrl } from "../pages";
import { layoutOf, opponent } from "../rules";
import { Button } from "../ui/Button";
import { gamePath, post, Refused } from "./api";
import { Link } from "./Link";
import { NameField } from "./NameField";
import { Trouble } from "./Notices";
import type { Action, Side } from "./protocol";
import { seats } from "./seats";
import { MoveSeat } from "./Share";
import { playAnyone } from "./start";
import type { Scene } from "./table";
import { describeClock } from "./words";

export function Lobby(scene: Scene): VNode {
  const { table, view, game } = scene;
  const host: Side = view.white ? "white" : "black";
  const isHost = table.side.value !== undefined;
  const side = table.side.value ?? opponent(host);
  const Panel = view.reason ? Lapsed : !isHost ? Welcome : view.paired ? Search : Invitation;
  return (
    <div class="lobby">
      <section class="lobby-panel card">
        <Panel {...scene} />
        <Trouble table={table} />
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

/** Calls the game off and goes elsewhere. */
async function leave({ table }: Scene, href: string): Promise<void> {
  const abort: Action = { type: "abort" };
  const headers = { Authorization: `Bearer ${table.token}` };
  const answer = await post(`/games/${table.id}/actions`, abort, headers);
  if (answer instanceof Refused) {
    table.trouble.value = answer.message;
  } else {
    seats.remove(table.id);
    location.replace(href);
  }
}

function Invitation(scene: Scene): VNode {
  return (
    <>
      <h1>{t("online-invite")}</h1>
      <p class="waiting muted">{t("online-waiting")}</p>
      <p>{t("online-invite-how")}</p>
      <Link path={gamePath(scene.view.id)} label={t("online-game-link")} />
      <MoveSeat table={scene.table} />
      <Button label={t("online-cancel")} onClick={() => void leave(scene, pagePath("home"))} />
    </>
  );
}

function Search(scene: Scene): VNode {
  const { level } = setup.value;
  const query = { mode: "computer", variant: scene.view.variant, level: String(level) };
  return (
    <>
      <h1 class="waiting">{t("online-searching")}</h1>
      <p>{t("online-searching-how")}</p>
      <Button
        look="primary"
        icon="computer"
        label={t("online-computer-instead")}
        onClick={() => void leave(scene, pageUrl("play", query))}
      />
      <Button
        label={t("online-stop-searching")}
        onClick={() => void leave(scene, pagePath("home"))}
      />
    </>
  );
}

/** Only the button takes the seat, so a chat app that fetches the link for a preview does not. */
function Welcome({ table, view }: Scene): VNode {
  const [busy, setBusy] = useState(false);
  const name = (view.white ?? view.black)?.name;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    void table.join().finally(() => setBusy(false));
  };
  return (
    <form onSubmit={submit}>
      <h1>{name ? t("online-invited-by", { name }) : t("online-invited")}</h1>
      <NameField />
      <Button look="primary" label={t("online-join")} disabled={busy} submit />
    </form>
  );
}

function Lapsed({ table, view }: Scene): VNode {
  const searchAgain = async (): Promise<void> => {
    table.trouble.value = await playAnyone(view.variant, view.clock);
  };
  const why = view.reason !== "expired" ? "cancelled" : view.paired ? "search-lapsed" : "expired";
  return (
    <>
      <h1>{t("result-aborted")}</h1>
      <p>{t(`online-${why}`)}</p>
      {view.paired && (
        <Button look="primary" label={t("online-anyone")} onClick={() => void searchAgain()} />
      )}
      <NewGame look="plain" />
    </>
  );
}
