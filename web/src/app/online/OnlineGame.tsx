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
import { Announced, Claim, Trouble } from "./Notices";
import { LatestAnswer, Offers } from "./Offers";
import type { Said, Side } from "../../model/server/protocol";
import { SearchAgain } from "./SearchAgain";
import { onlineEndingOf, seatPath } from "../../model/online/seats";
import type { Scene } from "./table";
import { Tools } from "./Tools";
import { usePremove } from "./usePremove";
import { nameOf } from "../../model/online/words";

const PHRASE_MS = 6000;

export function OnlineGame(scene: Scene): VNode {
  const { table, view, game } = scene;
  const side = table.side.value;
  const said = useFreshPhrase(view.said, table.seenBefore ?? view.seq);
  const { premove, dropped, setPremove } = usePremove(scene);
  const plays = side !== undefined && view.status === "playing";
  const isLeaving = table.isSending("resign") || table.isSending("abort");
  const myTurn = plays && game.position.turn === side;

  const player = (color: Side): Player => {
    const known = table.connection.state.value === "open" && color !== side;
    const connected = known ? table.presence.value?.[color].connected : undefined;
    return {
      name: nameOf(view, color, side),
      note: (
        <>
          {connected === true && (
            <span
              class="present"
              role="img"
              aria-label={t("online-present")}
              title={t("online-present")}
            />
          )}
          {connected === false && <span class="absent">{t("online-absent")}</span>}
          {said?.side === color && <span class="phrase">{t(`phrase-${said.phrase}`)}</span>}
        </>
      ),
      clock: clockFace(scene, color),
    };
  };

  return (
    <GameScreen
      game={game}
      ending={onlineEndingOf(view)}
      players={{ white: player("white"), black: player("black") }}
      side={side}
      bottom={side ?? layoutOf(view.variant).firstMover}
      onMove={
        myTurn && !table.seat.value?.unsent && !isLeaving ? (route) => table.play(route) : undefined
      }
      status={premove && t("premove-set", { move: premove.join("-") })}
      board={{ premove, onPremove: plays && !myTurn ? setPremove : undefined }}
      pdn={() => getPdn(view.id)}
      next={<Next {...scene} />}
      tools={<Tools {...scene} />}
    >
      <Trouble table={table} />
      {dropped && <Announced text={t("premove-dropped", { move: dropped.join("-") })} />}
      <LatestAnswer {...scene} />
      {side ? <Offers {...scene} side={side} /> : <p class="muted">{t("online-watching")}</p>}
      {plays && <Claim table={table} side={side} />}
      {plays && view.times && !view.times.running && <p class="muted">{t("online-clock-waits")}</p>}
      {/* The second of two strangers has not seen the waiting page, which says this too. */}
      {view.paired && !view.clock && table.may("abort") && (
        <p class="muted">{t("online-stranger-rule")}</p>
      )}
    </GameScreen>
  );
}

/** In an outage the clock stands where it was, since the server may have stopped it. */
function clockFace({ table, view: { times, at } }: Scene, color: Side): ClockState | undefined {
  if (!times) return undefined;
  const [left, outageSince] = [times[color], table.outageSince.value];
  if (times.running !== color) return { left };
  if (outageSince === undefined) return { left, since: at };
  return { left: left - Math.max(0, outageSince - at) };
}

function Next(scene: Scene): VNode {
  const { table, view } = scene;
  const plays = table.side.value !== undefined;
  const token = plays ? table.token.value : undefined;
  // A stranger who never began the game is unlikely to want another.
  const wantsAnother = plays && view.paired && view.status === "aborted";
  return (
    <>
      {view.rematch && (
        <Button
          look="primary"
          label={t("online-to-rematch")}
          href={seatPath(view.rematch, token)}
        />
      )}
      {!view.rematch && wantsAnother && <SearchAgain {...scene} />}
      {!view.rematch && plays && !wantsAnother && (
        <Button
          look="primary"
          label={t("online-rematch")}
          disabled={!table.may("offer_rematch") || table.isSending("rematch")}
          onClick={() => table.act({ type: "offer", kind: "rematch", seq: view.seq })}
        />
      )}
      <NewGame look="plain" />
    </>
  );
}

/** The latest phrase, for a few seconds, unless it was seen before the page opened. */
function useFreshPhrase(said: Said | null, seenBefore: number): Said | undefined {
  const [faded, setFaded] = useState(seenBefore);
  useEffect(() => {
    const timer = setTimeout(() => setFaded(said?.seq ?? seenBefore), PHRASE_MS);
    return () => clearTimeout(timer);
  }, [said?.seq]);
  return said && said.seq > faded ? said : undefined;
}
