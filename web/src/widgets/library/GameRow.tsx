import "./library.css";
import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Icon } from "../../base/ui/Icon";
import { MY_GAMES } from "../../model/library/collection";
import type { Row } from "../../model/library/rows";
import { describeFinding } from "../../model/records/findings";
import { describeScore, playersOf } from "../../model/records/words";
import { IMPLIED_VARIANT } from "../../model/rules";
import { PieceIcon } from "../board/shapes";

/** The `Event` tags of the player's own games are in English, as the server writes them. */
function eventOf({ collection, event }: Row): string {
  if (collection !== MY_GAMES.id) return event;
  if (event === "Game against the computer") return t("library-event-computer");
  if (event === "Game on one device") return t("mode-device");
  return event === "Online game" ? t("online-game") : event;
}

export function joined(parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

/** Who played a game, where and how it ended. `more` is one more line about it. */
export function GameRow({ row, more }: { row: Row; more?: string }): VNode {
  const { number, white, black, date, result, fault, variant = IMPLIED_VARIANT } = row;
  const players = playersOf(Object.entries({ White: white, Black: black }), variant);
  const event = joined([eventOf(row), date]);
  return (
    <span class="game-row">
      <span class="row-players">
        {players.map(({ color, name }) => (
          <span key={color}>
            <PieceIcon color={color} /> {name}{" "}
          </span>
        ))}
        {players.length === 0 && (event || t("analysis-game", { number }))}
      </span>
      <small>{joined([result && describeScore(result), players.length > 0 && event])}</small>
      {more && <small>{more}</small>}
      {fault && <small class="row-fault">{describeFinding(fault)}</small>}
      {row.edited && (
        <small class="row-edited">
          <Icon name="edit" /> {t("analysis-edited")}
        </small>
      )}
    </span>
  );
}
