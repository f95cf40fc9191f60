import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { classes } from "../../base/ui/classes";
import { Icon } from "../../base/ui/Icon";
import { gamesToMove, heldChallenge } from "../../model/online/turns";
import { openGameId } from "../../model/server/api";

/**
 * Counts the other online games in which it is the player's move, and leads to the first. With none,
 * it shows that a search for an opponent goes on.
 */
export function TurnBadge(): VNode | null {
  const games = gamesToMove().filter(({ id }) => id !== openGameId());
  const next = games[0] ?? heldChallenge();
  if (!next) return null;
  const label = games[0] ? t("games-to-move", { count: games.length }) : t("online-searching");
  return (
    <a href={next.href} aria-label={label} title={label}>
      <span class={classes("chip", games[0] && "chip-primary")}>
        <Icon name={games[0] ? "play" : "search"} />
        {games[0] && games.length}
      </span>
    </a>
  );
}
