import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { pageUrl } from "../../base/address/pages";
import { writePdn } from "../../model/records";
import {
  lineTo,
  numberingAt,
  pathTo,
  childIndex,
  mainLineFrom,
  tagOf,
} from "../../model/records/tree";
import { linkedGameUrl } from "../../model/links/review";
import { encodePath } from "../../model/links/game";
import { ShareDialog } from "../../widgets/share/ShareDialog";
import { Button } from "../../base/ui/Button";
import { Shapes } from "../../widgets/shapes/Shapes";
import { PictureOverlay } from "../../widgets/share/overlay";
import { isDrawing, setDrawing, shapesOf } from "./drawing";
import { PrintDialog } from "./PrintDialog";
import { exportedTree } from "../../model/study/exportedTree";
import { saveStudy } from "../../model/study/study";
import type { StudyView } from "./useStudyView";

interface Props {
  id: string;
  view: StudyView;
  onOpen: () => void;
  onEdit: () => void;
}

/** The buttons that open, set up, play from, review, draw on, print and share a game. */
export function Toolbar({ id, view, onOpen, onEdit }: Props): VNode {
  const { study, tree, current, game, unsaved } = view;
  const [sharing, setSharing] = useState(false);
  const [printing, setPrinting] = useState(false);
  const { position } = game;
  const { variant, fen } = position;
  // A review needs consecutive moves, so stop before the next position setup.
  const end = mainLineFrom(current).find(({ children }) => !children[0]?.node.move) ?? current;
  const reviewed = lineTo(tree, end);
  const names = { white: tagOf(tree.tags, "White"), black: tagOf(tree.tags, "Black") };
  const path = pathTo(end);
  const isGame = end.children.length === 0 && path.every((at) => childIndex(at) === 0);
  const linkedGame = {
    game: reviewed,
    names,
    result: isGame ? tree.result : undefined,
    numbering: numberingAt(path.findLast(({ node }) => !node.move) ?? end),
    study: id,
  };
  const lastSaved = pathTo(current).findLast(({ node }) => !unsaved.has(node.id)) ?? current;
  return (
    <div class="analysis-bar">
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
        href={linkedGameUrl("review", linkedGame)}
        disabled={reviewed.moves.length === 0}
        // The review comes back to this study, which therefore has to be stored.
        onClick={() => saveStudy(id, study)}
      />
      <Button
        look="tool"
        icon="arrow"
        label={t("shape-mode")}
        pressed={isDrawing.value}
        onClick={() => setDrawing(!isDrawing.value)}
      />
      <Button
        look="tool"
        icon="print"
        label={t("print-button")}
        onClick={() => setPrinting(true)}
      />
      <Button look="tool" icon="share" label={t("share")} onClick={() => setSharing(true)} />
      {printing && <PrintDialog id={id} view={view} onClose={() => setPrinting(false)} />}
      {sharing && (
        <PictureOverlay.Provider
          value={(geometry) => <Shapes shapes={shapesOf(view)} geometry={geometry} />}
        >
          <ShareDialog
            pdn={() => writePdn(exportedTree(study))}
            at={encodePath(lastSaved)}
            first="link"
            position={position}
            lastMove={game.routes.at(-1)}
            bottom={study.bottom}
            onClose={() => setSharing(false)}
          />
        </PictureOverlay.Provider>
      )}
    </div>
  );
}
