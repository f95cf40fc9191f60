// A game with both seats taken, for a player or a spectator.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ClockState } from "../../widgets/game/Clock";
import { GameScreen } from "../../widgets/game/GameScreen";
import { NewGame } from "../../widgets/game/NewGame";
import type { Player } from "../../widgets/game/PlayerBar";
import { t } from "../../base/i18n";
import { layoutOf } from "../../model/rules";
import { Button } from "../../base/ui/Button";
import { getPdn } from "../../model/server/api";
import { ClaimWin } from "./ClaimWin";
import { News, StatusNotices } from "./Notices";
import { LatestAnswer, Offers } from "./Offers";
import type { Said, Side } from "../../model/server/protocol";
import { SearchAgain } from "./SearchAgain";
import { onlineEndingOf, seatPath } from "../../model/online/seats";
import type { SessionProps } from "./gameSession";
import { GameActions } from "./GameActions";
import { PushButton } from "../../widgets/push/PushButton";
import { tournamentHref, useNextGame, useNoShowWarning, usePlaceOfSeat } from "./tournamentGame";
import { usePremove } from "./usePremove";
import { nameOf, pointsText } from "../../model/online/words";

const PHRASE_MS = 6000;

export function OnlineGame(props: SessionProps): VNode {
  const { session, view, game } = props;
  const side = session.side.value;
  const said = useRecentPhrase(view.said, session.seenBefore ?? view.seq);
  const { premove, dropped, setPremove } = usePremove(props);
  const isPlaying = side !== undefined && view.status === "playing";
  const ending = onlineEndingOf(view);
  const isLeaving = session.isLeaving();
  const myTurn = isPlaying && game.position.turn === side;

  const noShowWarning = useNoShowWarning(props);
  usePlaceOfSeat(props);
  useNextGame(props);

  const player = (color: Side): Player => {
    const known = session.connection.state.value === "open" && color !== side;
    const connected = known ? session.presence.value?.[color].connected : undefined;
    return {
      name: nameOf(view, color, side),
      note: (
        <>
          {view.score && (
            <span
              class="chip"
              role="img"
              aria-label={t("online-score", { points: view.score[color] })}
              title={t("online-score", { points: view.score[color] })}
            >
              {pointsText(view.score[color])}
            </span>
          )}
          {connected === true && (
            <span
              class="present"
              role="img"
              aria-label={t("online-present")}
              title={t("online-present")}
            />
          )}
          {connected === false && !view.days && <span class="absent">{t("online-absent")}</span>}
          {said?.side === color && <span class="phrase">{t(`phrase-${said.phrase}`)}</span>}
        </>
      ),
      clock: clockFace(props, color),
    };
  };

  return (
    <GameScreen
      game={game}
      ending={ending}
      players={{ white: player("white"), black: player("black") }}
      side={side}
      bottom={side ?? layoutOf(view.variant).firstMover}
      onMove={
        myTurn && !session.seat.value?.unsent && !isLeaving
          ? (route) => session.playMove(route)
          : undefined
      }
      status={premove && t("premove-set", { move: premove.join("-") })}
      board={{ premove, onPremove: isPlaying && !myTurn ? setPremove : undefined }}
      introduction={
        game.fen === layoutOf(view.variant).start ? undefined : <p>{t("online-from-position")}</p>
      }
      pdn={() => getPdn(view.id)}
      aside={noShowWarning ?? asideOf(props)}
      controls={
        <>
          {ending && <PostGameActions {...props} />}
          <GameActions key={view.status} {...props} />
        </>
      }
      moreControls={
        <>
          {ending && side && !view.tournament && <NewGame look="plain" />}
          {!ending && view.tournament && (
            <Button
              icon="trophy"
              label={t("online-to-tournament")}
              href={tournamentHref(props, view.tournament.id)}
            />
          )}
          {isPlaying && !view.clock && <PushButton />}
        </>
      }
      notices={
        <>
          <StatusNotices session={session} />
          {isPlaying && <ClaimWin session={session} side={side} />}
          {side && <Offers {...props} side={side} />}
          {dropped && <News text={t("premove-dropped", { move: dropped.join("-") })} />}
          <LatestAnswer {...props} />
        </>
      }
    />
  );
}

function asideOf({ session, view }: SessionProps): string | undefined {
  if (!session.side.value) return t("online-watching");
  if (view.times && !view.times.running && !session.paused.value) return t("online-clock-waits");
  // The second player of a matchmade game never saw the lobby, which also says this.
  const isNewPair = view.paired && !view.times && session.isAllowed("abort");
  return isNewPair ? t("online-stranger-rule") : undefined;
}

/** During an outage the clock is frozen, since the server may have stopped it. */
function clockFace(
  { session, view: { times, days, at } }: SessionProps,
  color: Side,
): ClockState | undefined {
  if (!times) return undefined;
  const [left, outageSince] = [times[color], session.outageSince.value];
  // The wall clock never stops.
  if (days) return { left, since: times.running === color ? at : undefined, byDays: true };
  if (times.running !== color) return { left };
  if (outageSince === undefined) return { left, since: at };
  return { left: left - Math.max(0, outageSince - at) };
}

function PostGameActions(props: SessionProps): VNode {
  const { session, view } = props;
  if (view.tournament) {
    const href = tournamentHref(props, view.tournament.id);
    return <Button look="primary" label={t("online-to-tournament")} href={href} />;
  }
  const isPlayer = session.side.value !== undefined;
  const token = isPlayer ? session.token.value : undefined;
  // A matchmade opponent who aborted is unlikely to want a rematch, so offer a new search.
  const wantsAnother = isPlayer && view.paired && view.status === "aborted";
  return (
    <>
      {view.rematch && (
        <Button
          look="primary"
          label={t("online-to-rematch")}
          href={seatPath(view.rematch, token)}
        />
      )}
      {!view.rematch && wantsAnother && <SearchAgain {...props} />}
      {!view.rematch && isPlayer && !wantsAnother && (
        <Button
          look="primary"
          label={t("online-rematch")}
          disabled={!session.isAllowed("offer_rematch") || session.isSending("rematch")}
          onClick={() => session.sendAction({ type: "offer", kind: "rematch", seq: view.seq })}
        />
      )}
      {!isPlayer && <NewGame look="tool" />}
    </>
  );
}

/** The latest phrase, for a few seconds, unless it was seen before the page opened. */
function useRecentPhrase(said: Said | null, seenBefore: number): Said | undefined {
  const [expiredSeq, setExpiredSeq] = useState(seenBefore);
  useEffect(() => {
    const timer = setTimeout(() => setExpiredSeq(said?.seq ?? seenBefore), PHRASE_MS);
    return () => clearTimeout(timer);
  }, [said?.seq]);
  return said && said.seq > expiredSeq ? said : undefined;
}
