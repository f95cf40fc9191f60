// A game that nobody has joined.
import type { VNode } from "preact";
import { Thumbnail } from "../../widgets/board/Thumbnail";
import { NewGame } from "../../widgets/game/NewGame";
import { setup } from "../../model/player/setup";
import { t } from "../../base/i18n";
import { pagePath, pageUrl } from "../../base/address/pages";
import { layoutOf, opponent } from "../../model/rules";
import { Button } from "../../base/ui/Button";
import { Link } from "./Link";
import { NameField } from "../../widgets/game/NameField";
import { Trouble } from "./Notices";
import { deleteGame } from "../../model/online/outbox";
import type { Side } from "../../model/server/protocol";
import { findSeatKey } from "../../model/online/seats";
import { SearchAgain } from "./SearchAgain";
import { MoveSeat } from "./Share";
import type { Scene } from "./table";
import { describeClock } from "../../model/online/words";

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
  const key = findSeatKey(table.id, table.token.value);
  // With no connection, the next page goes on trying.
  if (key) await deleteGame(key);
  location.replace(href);
}

function Invitation(scene: Scene): VNode {
  return (
    <>
      <h1>{t("online-invite")}</h1>
      <p class="waiting muted">{t("online-waiting")}</p>
      <p>{t("online-invite-how")}</p>
      <Link id={scene.view.id} label={t("online-game-link")} />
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
      {!scene.view.clock && <p class="muted">{t("online-stranger-rule")}</p>}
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
  const busy = table.isJoining();
  const name = (view.white ?? view.black)?.name;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!busy) void table.join();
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

function Lapsed(scene: Scene): VNode {
  const { view } = scene;
  const why = view.reason !== "expired" ? "cancelled" : view.paired ? "search-lapsed" : "expired";
  return (
    <>
      <h1>{t("result-aborted")}</h1>
      <p>{t(`online-${why}`)}</p>
      {view.paired && <SearchAgain {...scene} />}
      <NewGame look="plain" />
    </>
  );
}
