// The online games of this device, for the list on the home page.
import type { GameState, GameSummary } from "../game/summary";
import { t } from "../i18n";
import { replay } from "../rules";
import { gamePath, getGame, Refused } from "./api";
import { ONLINE } from "./available";
import { endingOf, rememberGame, type Seat, seats } from "./seats";

/** How many unfinished games the home page brings up to date. */
const REFRESHED = 30;

function stateOf({ game, side }: Seat): GameState | undefined {
  if (!game) return undefined;
  try {
    const status = game.status === "waiting" ? t("online-waiting-short") : undefined;
    return { position: replay(game).position, ending: endingOf(game), side, status };
  } catch {
    return undefined;
  }
}

/** Asks how the unfinished games stand, as opponents move while this device is away. */
async function refresh(): Promise<void> {
  const unfinished = [...seats.all.peek()].filter(([, seat]) => !seat.game?.reason);
  for (const [id] of unfinished
    .toSorted((a, b) => b[1].updated - a[1].updated)
    .slice(0, REFRESHED)) {
    const view = await getGame(id);
    if (!(view instanceof Refused)) rememberGame(view);
    else if (view.passing) return;
  }
}

let refreshing = false;

export function onlineSummaries(): GameSummary[] {
  if (!ONLINE || import.meta.env.SSR) return [];
  if (!refreshing) {
    refreshing = true;
    void refresh();
    addEventListener("pageshow", (event) => event.persisted && void refresh());
    document.addEventListener("visibilitychange", () => !document.hidden && void refresh());
  }
  const seen = [...seats.all.value].filter(([, seat]) => seat.game);
  return seen.map(([id, seat]) => ({
    href: gamePath(id),
    title: seat.game?.opponent
      ? t("online-against", { name: seat.game.opponent })
      : t("online-game"),
    updated: seat.updated,
    state: () => stateOf(seat),
    remove: () => seats.remove(id),
  }));
}
