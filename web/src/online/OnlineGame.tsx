// A game with both seats taken, for a player or a spectator.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { GameScreen } from "../game/GameScreen";
import { NewGame } from "../game/NewGame";
import type { Player } from "../game/PlayerBar";
import { t } from "../i18n";
import { layoutOf } from "../rules";
import { Button } from "../ui/Button";
import { getPdn } from "./api";
import { Claim, Offers, Trouble } from "./Notices";
import type { Said, Side } from "./protocol";
import { endingOf, ownPath } from "./seats";
import type { Scene } from "./table";
import { Tools } from "./Tools";
import { usePremove } from "./usePremove";
import { nameOf } from "./words";

const PHRASE_MS = 6000;

export function OnlineGame(scene: Scene): VNode {
  const { table, view, game } = scene;
  const side = table.side.value;
  const said = useFreshPhrase(view.said);
  const [premove, setPremove] = usePremove(scene);
  const plays = side !== undefined && view.status === "playing";
  const myTurn = plays && game.position.turn === side;

  const player = (color: Side): Player => {
    const { times, at } = view;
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
      clock: times
        ? { left: times[color], since: times.running === color ? at : undefined }
        : undefined,
    };
  };

  return (
    <GameScreen
      game={game}
      ending={endingOf(view)}
      players={{ white: player("white"), black: player("black") }}
      side={side}
      bottom={side ?? layoutOf(view.variant).firstMover}
      onMove={myTurn && !table.unsent.value ? (route) => table.play(route) : undefined}
      status={premove && t("premove-set", { move: premove.join("-") })}
      board={{ premove, onPremove: plays && !myTurn ? setPremove : undefined }}
      pdn={() => getPdn(view.id)}
      next={<Next {...scene} />}
      tools={<Tools {...scene} />}
    >
      <Trouble table={table} />
      {side ? <Offers {...scene} side={side} /> : <p class="muted">{t("online-watching")}</p>}
      {plays && <Claim table={table} side={side} />}
      {plays && view.times && !view.times.running && <p class="muted">{t("online-clock-waits")}</p>}
    </GameScreen>
  );
}

function Next({ table, view }: Scene): VNode {
  const asked = view.offers.some((offer) => offer.kind === "rematch");
  return (
    <>
      {view.rematch && (
        <Button look="primary" label={t("online-to-rematch")} href={ownPath(view.rematch)} />
      )}
      {!view.rematch && table.side.value && (
        <Button
          look="primary"
          label={t("online-rematch")}
          disabled={asked || table.connection.state.value !== "open"}
          onClick={() => table.act({ type: "offer", kind: "rematch" })}
        />
      )}
      <NewGame look="plain" />
    </>
  );
}

/** The latest phrase, for a few seconds. */
function useFreshPhrase(said: Said | null): Said | undefined {
  const [faded, setFaded] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setFaded(said?.seq ?? 0), PHRASE_MS);
    return () => clearTimeout(timer);
  }, [said?.seq]);
  return said && said.seq > faded ? said : undefined;
}
