import "./online.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { GameLoading } from "../game/GameLoading";
import { t } from "../i18n";
import { Problem } from "../ui/Problem";
import { Lobby } from "./Lobby";
import { OnlineGame } from "./OnlineGame";
import { ownPath, seats } from "./seats";
import { Table } from "./table";
import { useAlerts } from "./useAlerts";
import { describeOutage } from "./words";

function linkedToken(): string | undefined {
  return /^#seat=(\w+)/.exec(location.hash)?.[1];
}

export function Page(): VNode {
  return import.meta.env.SSR ? <GameLoading /> : <Connected />;
}

function Connected(): VNode {
  const [table] = useState(() => {
    const id = /^\/g\/([^/]+)/.exec(location.pathname)?.[1] ?? "none";
    return new Table(id, linkedToken());
  });
  useEffect(() => {
    table.start();
    // A seat's link, pasted into a tab that shows its game, loads no page by itself.
    addEventListener("hashchange", () => linkedToken() && location.reload());
  }, []);
  // Once it is stored, the token leaves the address, where it might be shared by mistake.
  const kept = seats.all.value.get(table.id)?.token;
  useEffect(() => {
    if (kept && kept === (linkedToken() ?? kept)) history.replaceState(null, "", ownPath(table.id));
  }, [kept]);
  useAlerts(table);

  const [view, game, state] = [table.view.value, table.game.value, table.connection.state.value];
  if (state === "no-such-game") {
    return <Problem title={t("online-missing")}>{t("online-missing-why")}</Problem>;
  }
  // Whoever brings a seat's link is not shown a visitor's page while the server looks at it.
  const seating = state === "open" && table.token && !table.side.value && !table.trouble.value;
  if (!view || !game || seating)
    return <GameLoading note={state === "lost" ? describeOutage() : undefined} />;
  const Screen = view.white && view.black ? OnlineGame : Lobby;
  return <Screen table={table} view={view} game={game} />;
}
