// Reports game events by the tab's title, sounds and screen-reader announcements, and follows an
// accepted rematch.
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../base/i18n";
import { opponent } from "../../model/rules";
import { announce } from "../../base/ui/announce";
import { playSound } from "../../base/ui/sound";
import { changeSeat, findSeatKey, seatPath } from "../../model/online/seats";
import type { GameSession } from "./gameSession";
import { describeOffer, describeOutage, nameOf } from "../../model/online/words";

export function useAlerts(session: GameSession): void {
  const [view, side, game] = [session.view.value, session.side.value, session.game.value];

  const myTurn = view?.status === "playing" && side !== undefined && game?.position.turn === side;
  useEffect(() => {
    if (!myTurn) return undefined;
    const title = document.title;
    document.title = t("online-tab-your-move", { title });
    return () => (document.title = title);
  }, [myTurn]);

  const previous = useRef(view);
  useEffect(() => {
    const before = previous.current;
    previous.current = view;
    if (!before || !view) return;
    const alert = (text: string): void => {
      announce(text);
      playSound("notify");
    };
    if (before.status === "waiting" && view.status === "playing") alert(t("online-begun"));
    if (before.status === "waiting" && view.reason) announce(t("result-aborted"));
    if (view.moves.length < before.moves.length) playSound("notify");
    if (view.said && view.said.seq > before.seq) {
      const name = nameOf(view, view.said.side, side);
      announce(t("online-said", { name, phrase: t(`phrase-${view.said.phrase}`) }));
    }
    if (!side) return;
    for (const offer of view.offers) {
      const isNew = before.offers.every(({ kind }) => kind !== offer.kind);
      if (isNew && offer.side === opponent(side))
        alert(describeOffer(offer, side, game?.position.turn));
    }
    if (view.rematch && !before.rematch)
      location.assign(seatPath(view.rematch, session.token.value));
  }, [view]);

  // Other pages show notifications about this game. Clear them once this page is visible.
  const seat = session.seat.value;
  useEffect(() => {
    const key = findSeatKey(session.id, seat?.token);
    if (!key || !(seat?.news ?? seat?.dropped)) return undefined;
    const markSeen = (): void => {
      if (document.hidden) return;
      if (seat.dropped) session.errorMessage.value = t(`online-dropped-${seat.dropped}`);
      changeSeat(key, () => ({ news: undefined, dropped: undefined }));
    };
    markSeen();
    document.addEventListener("visibilitychange", markSeen);
    return () => document.removeEventListener("visibilitychange", markSeen);
  }, [seat?.news, seat?.dropped]);

  const lost = session.connection.state.value === "lost";
  useEffect(() => {
    if (!lost) return undefined;
    announce(describeOutage());
    return () => announce(t("online-reconnected"));
  }, [lost]);
}
