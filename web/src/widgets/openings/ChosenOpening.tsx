import type { VNode } from "preact";
import { t } from "../../base/i18n";
import type { Game } from "../../model/rules";
import { Sentence } from "../layout/Sentence";
import { OpeningName } from "./OpeningName";

/** For the form of a new game that starts from an opening. */
export function ChosenOpening({ game }: { game: Game }): VNode {
  const { routes, position } = game;
  return (
    <p class="card chosen-opening">
      <strong>
        <OpeningName game={game} ply={routes.length} />
      </strong>
      <Sentence
        text={t("openings-chosen", {
          moves: routes.map(({ text }) => text).join(" "),
          color: position.turn,
        })}
      />
    </p>
  );
}
