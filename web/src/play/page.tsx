import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { GameLoading } from "../game/GameLoading";
import { BadAddress, orBadAddress } from "../game/query";
import { t } from "../i18n";
import { pagePath, pageQuery, pageUrl } from "../pages";
import { Problem } from "../ui/Problem";
import { ComputerGame } from "./ComputerGame";
import { DeviceGame } from "./DeviceGame";
import { endingOf, type LocalGame, localGames, open } from "./games";
import { gameFor, type Opened } from "./start";
import type { Table } from "./table";

function openAddress(): Opened | BadAddress | undefined {
  if (import.meta.env.SSR) return undefined;
  const query = pageQuery();
  if (query.get("mode") !== "online") return orBadAddress(() => gameFor(query));
  // The home page's form comes here if it is sent before its script has arrived.
  location.replace(pagePath("home") + location.search);
  return undefined;
}

export function Page(): VNode {
  const [opened] = useState(openAddress);
  if (!opened) return <GameLoading />;
  if (opened instanceof BadAddress)
    return <Problem title={t("bad-address")}>{opened.message}</Problem>;
  return <Play {...opened} />;
}

function Play({ id, game: initial, warning }: Opened): VNode {
  // A game that another tab deletes goes on here from where it stood.
  const seen = useRef(initial);
  const saved = (seen.current = localGames.all.value.get(id) ?? seen.current);
  const written = useRef(initial);
  const game = useMemo(() => open(saved), [saved.moves.join()]);

  // A game is stored, and gets an address of its own, once something has happened in it.
  const change = (fields: Partial<LocalGame>): void => {
    const before = localGames.all.peek().get(id) ?? seen.current;
    written.current = { ...before, ...fields, updated: Date.now() };
    localGames.set(id, written.current);
    if (pageQuery().get("game") !== id)
      history.replaceState(null, "", pageUrl("play", { game: id }));
  };
  useEffect(() => {
    // A reload must not draw another ballot.
    if (initial.ballot && !localGames.all.peek().has(id)) change({});
  }, []);
  if (!game) return <Problem title={t("bad-address")}>{t("game-damaged")}</Problem>;
  const notice = warning && saved.moves.length === 0 && <p class="notice">{warning}</p>;
  const elsewhere = saved !== written.current;
  const table: Table = { saved, game, ending: endingOf(saved, game), change, elsewhere, notice };
  return saved.computer ? (
    <ComputerGame {...table} computer={saved.computer} />
  ) : (
    <DeviceGame {...table} />
  );
}
