// What the home page needs of online play.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { setup, timeControl } from "../game/setup";
import type { GameState, GameSummary } from "../game/summary";
import { t } from "../i18n";
import { replay } from "../rules";
import { Button } from "../ui/Button";
import { gamePath, getGame, Refused } from "./api";
import { ONLINE } from "./available";
import { endingOf, rememberGame, type Seat, seats } from "./seats";
import { playAnyone } from "./start";

export { NameField as OnlineOptions } from "./NameField";
export { startOnline } from "./start";

/** How many unfinished games the home page brings up to date. */
const REFRESHED = 30;

export function PlayAnyone({ onFailure }: { onFailure: (reason?: string) => void }): VNode {
  const [busy, setBusy] = useState(false);
  const start = (): void => {
    const { variant, clock } = setup.value;
    setBusy(true);
    onFailure(undefined);
    void playAnyone(variant, timeControl(clock) ?? null)
      .then(onFailure)
      .finally(() => setBusy(false));
  };
  return <Button label={t("online-anyone")} disabled={busy} onClick={start} />;
}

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
