import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { OpeningName } from "../../widgets/openings/OpeningName";
import { commandsIn, withoutCommands } from "../../model/records/commands";
import { promoteLine } from "../../model/records/lines";
import { changeNode, type Node, pathTo, childIndex, ROOT } from "../../model/records/tree";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import { Confirm } from "../../base/ui/Dialog";
import { canUndo, edit, errorMessage } from "./openStudy";
import { deleteMove, redoEdit, undoEdit } from "./commands";
import { canRedo } from "./redo";
import { nearestKept } from "../../model/library/collection";
import { currentCollection } from "../../model/library/current";
import { MoveTree } from "./MoveTree";
import { openGame } from "./open";
import { Pager } from "../../widgets/library/Pager";
import { isLegalTree } from "../../model/study/study";
import type { StudyView } from "./useStudyView";
import { useTrainButton } from "./useTrainButton";
import { MARKS, nameNode } from "../../model/records/words";

/** At this length a comment in any writing system is within the PDN reader's size limit. */
const MAX_COMMENT_LENGTH = 10_000;

/** The move tree and the buttons that edit it. */
export function MovesTab({ view }: { view: StudyView }): VNode {
  const { tree, current, game } = view;
  const { origin, original, edited } = view.study;
  const [restoring, setRestoring] = useState(false);
  const training = useTrainButton(view);
  const [writing, setWriting] = useState(false);
  const file = currentCollection.value;
  const onPromote = (): void => {
    const [promoted, at] = promoteLine(tree, current);
    edit({ tree: promoted, at });
    announce(t("analysis-said-promoted"));
  };
  // A tap remounts the delete button, so that the double-tap guard drops a second tap, which would
  // delete the previous move too. A key press does not remount it, to keep the focus.
  const [deleteTaps, setDeleteTaps] = useState(0);
  const onDelete = (): void => {
    if (!document.activeElement?.matches("button:focus-visible")) setDeleteTaps(deleteTaps + 1);
    deleteMove(view);
  };
  const onRestore = (): void => {
    if (!original || !isLegalTree(original)) {
      errorMessage.value = t("game-damaged");
      return;
    }
    edit({ tree: original, at: ROOT, completes: true });
    announce(t("analysis-said-restored"));
  };
  return (
    <div class="moves-tab">
      <div class="tab-head">
        <p class="game-title">
          {t(`variant-${tree.variant}`)}
          <OpeningName game={game} ply={game.routes.length} />
        </p>
        {file && origin?.file === file.digest && file.games > 1 && (
          <Pager
            kind="game"
            label={t("analysis-game-of", { number: origin.number, total: file.games })}
            page={origin.number}
            pages={file.games}
            neighbour={(step) => nearestKept(file, origin.number + step, step)}
            onChange={openGame}
          />
        )}
      </div>
      <MoveTree view={view} />
      {writing && <AnnotationEditor view={view} />}
      <div class="tree-tools">
        <Button
          look="tool"
          icon="speech"
          label={t("analysis-comment")}
          pressed={writing}
          onClick={() => setWriting(!writing)}
        />
        <Button
          look="tool"
          icon="up"
          label={t("analysis-promote")}
          disabled={pathTo(current).every((at) => childIndex(at) === 0)}
          onClick={onPromote}
        />
        <Button
          key={deleteTaps}
          look="tool"
          icon="trash"
          label={t("analysis-delete")}
          disabled={!current.parent}
          onClick={onDelete}
        />
        <Button
          look="tool"
          icon="undo"
          label={t("analysis-undo")}
          disabled={!canUndo.value}
          onClick={undoEdit}
        />
        <Button
          look="tool"
          icon="redo"
          label={t("analysis-redo")}
          disabled={!canRedo.value}
          onClick={redoEdit}
        />
        <Button
          look="tool"
          icon="first"
          label={t("analysis-restore")}
          disabled={!original || !edited}
          onClick={() => setRestoring(true)}
        />
        {training.button}
      </div>
      {training.dialog}
      {restoring && (
        <Confirm
          question={t("analysis-restore-question")}
          yes={t("analysis-restore-yes")}
          onYes={onRestore}
          onClose={() => setRestoring(false)}
        />
      )}
    </div>
  );
}

function AnnotationEditor({ view: { tree, current } }: { view: StudyView }): VNode {
  const { node } = current;
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => root.current?.querySelector("textarea")?.focus(), []);
  const annotate = (notes: Partial<Node>, typedIn?: string): void =>
    edit({ tree: changeNode(tree, node.id, notes), at: node.id }, typedIn);
  const field = (part: "lead" | "comment"): VNode => {
    const label = t(`analysis-write-${part}`, { move: nameNode(current) });
    // The commands in a variation's opening comment are kept, out of sight.
    const hidden = part === "lead" ? commandsIn(node.lead) : [];
    return (
      <textarea
        key={part}
        rows={2}
        maxLength={MAX_COMMENT_LENGTH}
        aria-label={label}
        placeholder={label}
        value={part === "lead" ? withoutCommands(node.lead) : (node.comment ?? "")}
        onInput={({ currentTarget: { value } }) =>
          annotate({ [part]: [...hidden, value].join(" ") }, `${part} ${node.id}`)
        }
        onKeyDown={(event) => event.key === "Escape" && event.currentTarget.blur()}
      />
    );
  };
  return (
    <div ref={root} class="annotation">
      {node.lead !== undefined && field("lead")}
      {field("comment")}
      {node.move && (
        <div class="marks">
          {Object.entries(MARKS).map(([mark, name]) => (
            <button
              key={mark}
              type="button"
              class="button button-plain"
              title={t(name)}
              aria-label={`${mark} ${t(name)}`}
              aria-pressed={node.mark === mark}
              onClick={() => annotate({ mark: node.mark === mark ? "" : mark })}
            >
              {mark}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
