import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { Icon } from "../../base/ui/Icon";
import { Disc, Tile } from "../../base/ui/Tile";
import { useShownAgain } from "../../base/ui/useShownAgain";
import { onlineSummaries } from "../../model/online/summaries";
import { localSummaries } from "../../model/player/games";
import type { GameSummary } from "../../model/player/summary";
import { lastVariant } from "../../model/progress/history";
import { tournamentPath } from "../../model/server/api";
import { unfinishedPlaces } from "../../model/tournaments/places";
import { Thumbnail } from "../../widgets/board/Thumbnail";
import { Today } from "../../widgets/progress/Today";
import { bottomOf, describeState } from "./gameState";

export { CopyOffer } from "../../widgets/copy/CopyOffer";

/** The list of games further down has the rest. */
const ONLINE_GAMES_SHOWN = 3;

/** The game to continue is looked for among this many of the latest. */
const RECENT_GAMES = 3;

function isUnfinished(game: GameSummary): boolean {
  const state = game.state();
  return state !== undefined && !state.ending;
}

/** The player's own moves first, and among equals the game that has waited longest. */
function byUrgency(a: GameSummary, b: GameSummary): number {
  return Number(b.awaitsMove ?? false) - Number(a.awaitsMove ?? false) || a.updated - b.updated;
}

/** What a returning player has waiting: their games, their next step, and today's puzzle. */
export function Agenda(): VNode {
  const shown = useShownAgain();
  // Read once, because advice that changed with the choices would move the main button.
  const [variant] = useState(lastVariant);
  // For the same reason, news from the server changes what the rows say, but not how many they are.
  const listed = useMemo(() => {
    const online = onlineSummaries().filter((game) => game.isLive);
    const local = localSummaries(RECENT_GAMES).find(isUnfinished);
    return new Set([...online, local].map((game) => game?.href));
  }, [shown]);
  const isListed = (game: GameSummary): boolean => listed.has(game.href);
  const online = onlineSummaries().filter(isListed).toSorted(byUrgency);
  const local = localSummaries(RECENT_GAMES).find(isListed);
  const tournaments = useMemo(() => unfinishedPlaces().slice(0, 1), [shown]);
  const games = [...online.slice(0, ONLINE_GAMES_SHOWN), ...(local ? [local] : [])];
  return (
    <Today variant={variant} onHome>
      {tournaments.map(([id, { name }]) => (
        <Tile
          key={id}
          picture="trophy"
          title={name}
          note={t("tournament-back")}
          href={tournamentPath(id)}
        />
      ))}
      {games.map((game, row) => (
        <GameTile key={row} game={game} isLocal={game === local} />
      ))}
    </Today>
  );
}

function GameTile({ game, isLocal }: { game: GameSummary; isLocal: boolean }): VNode {
  const state = useMemo(game.state, [game.href, game.updated, game.awaitsMove]);
  return (
    <a class="card tile game-tile" href={game.href} data-awaits={game.awaitsMove || undefined}>
      {state ? (
        <Thumbnail position={state.position} bottom={bottomOf(state)} />
      ) : (
        <Disc icon="play" />
      )}
      <span class="tile-text">
        <strong>{isLocal ? t("home-continue") : describeState(state)}</strong>{" "}
        <small>{game.title}</small>
      </span>
      <Icon name="forward" />
    </a>
  );
}
