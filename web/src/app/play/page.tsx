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
import { withFirstMove } from "./firstMove";
import {
  localEndingOf,
  type LocalGame,
  localGames,
  replayLocalGame,
} from "../../model/player/games";
import { playAgainQuery, gameInQuery, type GameAtAddress } from "./address";
import type { LocalSession } from "./localSession";

function openAddress(): GameAtAddress | BadAddress | undefined {
  if (import.meta.env.SSR) return undefined;
  const query = pageQuery();
  if (query.get("mode") !== "online")
    return orBadAddress(() => withFirstMove(gameInQuery(query), query));
  // The home page's form lands here if it is submitted before its script has loaded.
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

function Play({ id, game: initial, warning, randomized }: GameAtAddress): VNode {
  // If another tab deletes the game, this one continues from its last known state.
  const lastKnown = useRef(initial);
  const saved = (lastKnown.current = localGames.get(id) ?? lastKnown.current);
  const lastWritten = useRef(initial);
  const [, rerender] = useState(initial);
  const [openedByMove] = useState(() => pageQuery().has("move"));
  const game = useMemo(() => replayLocalGame(saved), [saved.moves.join()]);

  // A game is listed, and gets an address of its own, once a person has done something in it.
  const update = (fields: Partial<LocalGame>): void => {
    const listed = localGames.get(id);
    const next = { ...(listed ?? lastKnown.current), ...fields, updated: Date.now() };
    const draft = !listed && isDraft(next);
    lastWritten.current = lastKnown.current = next;
    if (draft) rerender(next);
    else localGames.set(id, next);
    if (!listed) writeDraft(id, draft ? next : undefined);
    const url = pageUrl("play", { ...(draft && playAgainQuery(next)), game: id });
    if (url !== location.pathname + location.search) history.replaceState(null, "", url);
  };
  useLayoutEffect(() => {
    // Save the random choices or the first move now, so that a reload does not make them again.
    if (randomized || openedByMove) update({});
  }, []);
  if (!game) return <ErrorPage title={t("bad-address")}>{t("game-damaged")}</ErrorPage>;
  const notice = saved.moves.length === 0 ? warning : undefined;
  const changedElsewhere = saved !== lastWritten.current;
  const session: LocalSession = {
    id,
    saved,
    game,
    ending: localEndingOf(saved, game),
    update,
    changedElsewhere,
    openedByMove,
    notice,
  };
  return saved.computer ? (
    <ComputerGame {...session} computer={saved.computer} />
  ) : (
    <DeviceGame {...session} />
  );
}
