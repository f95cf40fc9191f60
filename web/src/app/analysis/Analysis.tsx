import type { VNode } from "preact";
import { t } from "../../base/i18n";
import type { Study } from "../../model/study/study";
import { BoardLayout } from "../../widgets/layout/BoardLayout";
import { PasteAndDrop } from "../../widgets/library/PasteAndDrop";
import { AnalysisBoard } from "./AnalysisBoard";
import { useTreeKeys } from "./commands";
import { shapesOf } from "./drawing";
import { Editor } from "./Editor";
import { Findings } from "./Findings";
import { openBlob } from "./open";
import { OpenDialog } from "./OpenDialog";
import { editorState, pastedText } from "./openStudy";
import { TabCard } from "./TabCard";
import { Toolbar } from "./Toolbar";
import { useAnnounceAnnotations } from "./useAnnounceAnnotations";
import { useStudyView, type StudyView } from "./useStudyView";

function showOpenDialog(): void {
  pastedText.value = "";
}

function closeOpenDialog(): void {
  pastedText.value = undefined;
}

function receive(blob: Blob, name: string): void {
  void openBlob(blob, name);
  closeOpenDialog();
}

function OpenDialogIfAsked(): VNode | null {
  return pastedText.value === undefined ? null : <OpenDialog onClose={closeOpenDialog} />;
}

export function Analysis({ id, study }: { id: string; study: Study }): VNode {
  const view = useStudyView(study);
  return (
    <>
      {editorState.value ? (
        <Editor
          state={editorState.value}
          bottom={study.bottom}
          onChange={(next) => (editorState.value = next)}
        />
      ) : (
        <StudyScreen id={id} view={view} />
      )}
      <OpenDialogIfAsked />
      <PasteAndDrop onReceive={([{ blob, name }]) => receive(blob, name)} />
    </>
  );
}

function StudyScreen({ id, view }: { id: string; view: StudyView }): VNode {
  const { origin } = view.study;
  const { tree, current, game } = view;
  useTreeKeys(view);
  useAnnounceAnnotations(current, shapesOf(view));
  const onEdit = (): void => void (editorState.value = { position: game.position });
  return (
    <AnalysisBoard
      view={view}
      toolbar={<Toolbar id={id} view={view} onOpen={showOpenDialog} onEdit={onEdit} />}
    >
      {origin && <Findings key={id} origin={origin} variant={tree.variant} />}
      <TabCard view={view} onOpen={showOpenDialog} />
    </AnalysisBoard>
  );
}

/** Holds the places of the analysis board until there is a game to show. */
export function AnalysisLoading(): VNode {
  return (
    <BoardLayout
      class="analysis"
      keepsPanel
      heading={t("analysis")}
      title={<span />}
      top={<span />}
      bottom={<span />}
      gauge={<span />}
    />
  );
}
