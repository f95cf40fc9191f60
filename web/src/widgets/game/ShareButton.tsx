import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { type Color, type Game, positionAt } from "../../model/rules";
import { ShareDialog } from "../share/ShareDialog";
import { Button } from "../../base/ui/Button";

interface Props {
  game: Game;
  pdn: () => Promise<string>;
  /** What the board is showing. */
  ply: number;
  bottom: Color;
}

/** Opens the dialog that saves or shares a game. */
export function ShareButton(props: Props): VNode {
  const { game, pdn, ply, bottom } = props;
  const [sharing, setSharing] = useState(false);
  return (
    <>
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
