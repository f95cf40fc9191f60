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
import { type SessionProps, GameSession } from "./gameSession";
import { useAlerts } from "./useAlerts";
import { describeOutage } from "../../model/online/words";

function linkedToken(): string | undefined {
  return /^#seat=(\w+)/.exec(location.hash)?.[1];
}

export function Page(): VNode {
  return import.meta.env.SSR ? <GameLoading /> : <SessionPage />;
}

function SessionPage(): VNode {
  const [session] = useState(() => new GameSession(openGameId() ?? "none", linkedToken()));
  useEffect(() => {
    session.start();
    // Pasting a seat's link into its game's tab changes only the fragment, so force a reload.
    addEventListener("hashchange", () => linkedToken() && location.reload());
  }, []);
  // Once the token is stored, remove it from the URL, where it might be shared by mistake.
  const storedToken = session.seat.value?.token;
  useEffect(() => {
    if (storedToken) history.replaceState(null, "", seatPath(session.id, storedToken));
  }, [storedToken]);
  useAlerts(session);
  const lobby = useRef<SessionProps | undefined>(undefined);

  const [view, game, state] = [
    session.view.value,
    session.game.value,
    session.connection.state.value,
  ];
  if (state === "missing") {
    return <ErrorPage title={t("online-missing")}>{t("online-missing-why")}</ErrorPage>;
  }
  const isFull = Boolean(view?.white && view.black);
  if (view && game && !isFull) lobby.current = { session, view, game };
  // The socket may report our join before the HTTP response does. Keep the lobby up until then,
  // since a loading screen would lose the keyboard focus.
  if (isFull && session.isJoining() && lobby.current) return <Lobby {...lobby.current} />;
  // Do not show a player the spectator's page while their seat is being checked, restored or taken.
  const isSeating = session.token.value
    ? state === "open" && !session.side.value && !session.errorMessage.value
    : !cookieWasRead.value || (isFull && session.isJoining());
  if (!view || !game || isSeating) {
    const joinNote = session.isJoining() ? t("online-joining") : undefined;
    return <GameLoading note={state === "lost" ? describeOutage() : joinNote} />;
  }
  const Screen = isFull ? OnlineGame : Lobby;
  return <Screen session={session} view={view} game={game} />;
}
