// The online games of this device, for the list on the home page.
import type { GameState, GameSummary } from "../player/summary";
import { t } from "../../base/i18n";
import { HAS_SERVER } from "../../base/address/hasServer";
import { replayWithUnsent } from "./lastSeen";
import { deleteGame } from "./outbox";
import { onlineEndingOf, gameIdOf, seatPath, type Seat, seats } from "./seats";
import { isOwnTurn } from "./turns";
import { describeOffer, describeUnsent } from "./words";

function stateOf({ game, side, unsent }: Seat): GameState | undefined {
  if (!game) return undefined;
  try {
    const status = game.status === "waiting" ? t("online-waiting-short") : undefined;
    const { position } = replayWithUnsent(game, unsent);
    return { position, ending: onlineEndingOf(game), side, status };
  } catch {
    return undefined;
  }
}

function noteOn(seat: Seat): string | undefined {
  const offer = seat.game?.details?.offers[0];
  return describeUnsent(seat) ?? (offer && describeOffer(offer, seat.side));
}

/** Deleting an unfinished game ends it, and the question says how. */
function removalQuestion({ game }: Seat): string | undefined {
  if (!game || game.reason) return undefined;
  if (game.status === "waiting") return t("online-delete-waiting");
  const canAbort = game.details?.allowed.includes("abort");
  return t(canAbort ? "online-delete-abort" : "online-delete-resign");
}

export function onlineSummaries(): GameSummary[] {
  if (!HAS_SERVER || import.meta.env.SSR) return [];
  const listed = [...seats.all.value].filter(([, seat]) => seat.game && !seat.deleted);
  return listed.map(([key, seat]) => ({
    href: seatPath(gameIdOf(key), seat.token),
    title: seat.game?.opponent
      ? t("online-against", { name: seat.game.opponent })
      : t("online-game"),
    note: noteOn(seat) ?? seat.game?.details?.tournament?.name,
    isLive: !seat.game?.reason,
    awaitsMove: isOwnTurn(seat),
    updated: seat.updated,
    state: () => stateOf(seat),
    removalQuestion: removalQuestion(seat),
    remove: () => void deleteGame(key),
  }));
}
