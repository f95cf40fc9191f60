import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { pageUrl } from "../pages";
import { writePdn } from "../records";
import { lineTo, sequel, tagOf } from "../records/tree";
import { subjectUrl } from "../review/link";
import type { Color } from "../rules";
import { wayTo } from "../share/link";
import { ShareDialog } from "../share/ShareDialog";
import { Button } from "../ui/Button";
import type { View } from "./view";

interface Props {
  view: View;
  bottom: Color;
  onOpen: () => void;
  onEdit: () => void;
}

/** The ways into the board, and out of it. */
export function Tools({ view: { tree, spot, game }, bottom, onOpen, onEdit }: Props): VNode {
  const [sharing, setSharing] = useState(false);
  const { position } = game;
  const { variant, fen } = position;
  // A review takes one unbroken run of moves.
  const end = sequel(spot).find(({ children }) => !children[0]?.node.move) ?? spot;
  const reviewed = lineTo(tree, end);
  const names = { white: tagOf(tree.tags, "White"), black: tagOf(tree.tags, "Black") };
  return (
    <div class="tools analysis-bar">
      <Button look="tool" icon="folder" label={t("analysis-open")} onClick={onOpen} />
      <Button look="tool" icon="edit" label={t("analysis-edit")} onClick={onEdit} />
      <Button
        look="tool"
        icon="play"
        label={t("analysis-play")}
        href={pageUrl("home", { variant, fen })}
        disabled={position.routes.length === 0}
      />
      <Button
        look="tool"
        icon="graph"
        label={t("review")}
        href={subjectUrl("review", { game: reviewed, names })}
        disabled={reviewed.moves.length === 0}
      />
      <Button look="tool" icon="share" label={t("share")} onClick={() => setSharing(true)} />
      {sharing && (
        <ShareDialog
          pdn={() => writePdn(tree)}
          at={wayTo(spot)}
          first="link"
          position={position}
          lastMove={game.routes.at(-1)}
          bottom={bottom}
          onClose={() => setSharing(false)}
        />
      )}
    </div>
  );
}
