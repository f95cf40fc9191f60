import "./online.css";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { GameLoading } from "../../widgets/game/GameLoading";
import { t } from "../../base/i18n";
import { ErrorPage } from "../../base/ui/ErrorPage";
import { openGameId } from "../../model/server/api";
import { cookieWasRead } from "../../model/online/cookie";
import { Lobby } from "./Lobby";
import { OnlineGame } from "./OnlineGame";
import { seatPath } from "../../model/online/seats";
import { type Scene, Table } from "./table";
import { useAlerts } from "./useAlerts";
import { describeOutage } from "../../model/online/words";

function linkedToken(): string | undefined {
  return /^#seat=(\w+)/.exec(location.hash)?.[1];
}

export function Page(): VNode {
  return import.meta.env.SSR ? <GameLoading /> : <Connected />;
}

function Connected(): VNode {
  const [table] = useState(() => new Table(openGameId() ?? "none", linkedToken()));
  useEffect(() => {
    table.start();
    // A seat's link, pasted into a tab that shows its game, loads no page by itself.
    addEventListener("hashchange", () => linkedToken() && location.reload());
  }, []);
  // Once it is stored, the token leaves the address, where it might be shared by mistake.
  const kept = table.seat.value?.token;
  useEffect(() => {
    if (kept) history.replaceState(null, "", seatPath(table.id, kept));
  }, [kept]);
  useAlerts(table);
  const lobby = useRef<Scene | undefined>(undefined);

  const [view, game, state] = [table.view.value, table.game.value, table.connection.state.value];
  if (state === "no-such-game") {
    return <ErrorPage title={t("online-missing")}>{t("online-missing-why")}</ErrorPage>;
  }
  const isFull = Boolean(view?.white && view.black);
  if (view && game && !isFull) lobby.current = { table, view, game };
  // The socket may tell of a join before its answer comes. An empty page would lose the focus.
  if (isFull && table.isJoining() && lobby.current) return <Lobby {...lobby.current} />;
  // A player is not shown a visitor's page while their seat is being checked, restored or taken.
  const isSeating = table.token.value
    ? state === "open" && !table.side.value && !table.trouble.value
    : !cookieWasRead.value || (isFull && table.isJoining());
  if (!view || !game || isSeating) {
    const joinNote = table.isJoining() ? t("online-joining") : undefined;
    return <GameLoading note={state === "lost" ? describeOutage() : joinNote} />;
  }
  const Screen = isFull ? OnlineGame : Lobby;
  return <Screen table={table} view={view} game={game} />;
}
