import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Icon } from "../../base/ui/Icon";
import { gamesToMove } from "../../model/online/turns";
import { openGameId } from "../../model/server/api";

/** Counts the other online games in which it is the player's move, and leads to the first. */
export function TurnBadge(): VNode | null {
  const games = gamesToMove().filter(({ id }) => id !== openGameId());
  if (!games[0]) return null;
  const label = t("games-to-move", { count: games.length });
  return (
    <a href={games[0].href} aria-label={label} title={label}>
      <span class="chip chip-primary">
        <Icon name="play" />
        {games.length}
      </span>
    </a>
  );
}
