import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { scoreOf } from "../../model/records/tree";
import { namesOf, linkedGameUrl } from "../../model/links/review";
import { type Color, type Ending, type Game, positionAt } from "../../model/rules";
import { ShareDialog } from "../share/ShareDialog";
import { Button } from "../../base/ui/Button";
import type { Player } from "./PlayerBar";

interface Props {
  game: Game;
  ending: Ending | undefined;
  players: Record<Color, Player>;
  side: Color | undefined;
  pdn: () => Promise<string>;
  /** What the board is showing. */
  ply: number;
  bottom: Color;
}

/** What can be done with the record of any game. */
export function RecordActions(props: Props): VNode {
  const { game, ending, players, side, pdn, ply, bottom } = props;
  const [sharing, setSharing] = useState(false);
  const subject = { game, side, names: namesOf(players), result: scoreOf(ending) };
  return (
    <>
      {ending && game.moves.length > 0 && (
        <Button
          look="icon"
          icon="search"
          label={t("analyse")}
          href={linkedGameUrl("analysis", subject)}
        />
      )}
      <Button
        look="icon"
        icon="share"
        label={t("share-game")}
        disabled={game.moves.length === 0}
        onClick={() => setSharing(true)}
      />
      {sharing && (
        <ShareDialog
          pdn={pdn}
          at={String(ply)}
          first="pdn"
          position={positionAt(game, ply)}
          lastMove={game.routes[ply - 1]}
          bottom={bottom}
          onClose={() => setSharing(false)}
        />
      )}
    </>
  );
}
