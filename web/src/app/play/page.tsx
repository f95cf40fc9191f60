import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { GameLoading } from "../../widgets/game/GameLoading";
import { BadAddress, orBadAddress } from "../../model/links/query";
import { t } from "../../base/i18n";
import { pagePath, pageQuery, pageUrl } from "../../base/address/pages";
import { ErrorPage } from "../../base/ui/ErrorPage";
import { ComputerGame } from "./ComputerGame";
import { DeviceGame } from "./DeviceGame";
import { isDraft, writeDraft } from "./draft";
import {
  localEndingOf,
  type LocalGame,
  localGames,
  replayLocalGame,
} from "../../model/player/games";
import { againQuery, gameFor, type Opened } from "./start";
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
    return <ErrorPage title={t("bad-address")}>{opened.message}</ErrorPage>;
  return <Play {...opened} />;
}

function Play({ id, game: initial, warning, drawn }: Opened): VNode {
  // A game that another tab deletes goes on here from where it stood.
  const seen = useRef(initial);
  const saved = (seen.current = localGames.all.value.get(id) ?? seen.current);
  const written = useRef(initial);
  const [, redraw] = useState(initial);
  const game = useMemo(() => replayLocalGame(saved), [saved.moves.join()]);

  // A game is listed, and gets an address of its own, once a person has done something in it.
  const change = (fields: Partial<LocalGame>): void => {
    const listed = localGames.all.peek().get(id);
    const next = { ...(listed ?? seen.current), ...fields, updated: Date.now() };
    const draft = !listed && isDraft(next);
    written.current = seen.current = next;
    if (draft) redraw(next);
    else localGames.set(id, next);
    if (!listed) writeDraft(id, draft ? next : undefined);
    const url = pageUrl("play", { ...(draft && againQuery(next)), game: id });
    if (url !== location.pathname + location.search) history.replaceState(null, "", url);
  };
  useLayoutEffect(() => {
    // A reload must not draw again.
    if (drawn) change({});
  }, []);
  if (!game) return <ErrorPage title={t("bad-address")}>{t("game-damaged")}</ErrorPage>;
  const notice = warning && saved.moves.length === 0 && <p class="notice">{warning}</p>;
  const elsewhere = saved !== written.current;
  const table: Table = {
    saved,
    game,
    ending: localEndingOf(saved, game),
    change,
    elsewhere,
    notice,
  };
  return saved.computer ? (
    <ComputerGame {...table} computer={saved.computer} />
  ) : (
    <DeviceGame {...table} />
  );
}
