import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Stepper } from "../../widgets/game/Stepper";
import { t } from "../../base/i18n";
import { opponent } from "../../model/rules";
import { Button } from "../../base/ui/Button";
import { goTo, useTreeKeys } from "./commands";
import { changeDisplay, editorState, errorMessage } from "./openStudy";
import { Editor } from "./Editor";
import { Findings } from "./Findings";
import { PasteAndDrop } from "./PasteAndDrop";
import { loading } from "./open";
import { OpenDialog } from "./OpenDialog";
import type { Study } from "../../model/study/study";
import { TabCard } from "./TabCard";
import { AnalysisBoard } from "./AnalysisBoard";
import { Toolbar } from "./Toolbar";
import { useAnnounceAnnotations } from "./useAnnounceAnnotations";
import { useStudyView, type StudyView } from "./useStudyView";

export function Analysis({ id, study }: { id: string; study: Study }): VNode {
  const view = useStudyView(study);
  const [choosing, setChoosing] = useState(false);
  return (
    <>
      <h1 class="visually-hidden">{t("analysis")}</h1>
      {errorMessage.value && (
        <p class="banner" role="alert">
          {errorMessage.value}
          <Button
            look="icon"
            icon="close"
            label={t("close")}
            onClick={() => (errorMessage.value = undefined)}
          />
        </p>
      )}
      {editorState.value ? (
        <Editor
          state={editorState.value}
          bottom={study.bottom}
          onChange={(next) => (editorState.value = next)}
        />
      ) : (
        <StudyScreen
          id={id}
          view={view}
          onOpen={() => setChoosing(true)}
          onEdit={() => (editorState.value = { position: view.game.position })}
        />
      )}
      {choosing && <OpenDialog onClose={() => setChoosing(false)} />}
      <PasteAndDrop onReceive={() => setChoosing(false)} />
    </>
  );
}

interface Props {
  id: string;
  view: StudyView;
  onOpen: () => void;
  onEdit: () => void;
}

function StudyScreen({ id, view, onOpen, onEdit }: Props): VNode {
  const { bottom, origin } = view.study;
  const { tree, current, game, line } = view;
  useTreeKeys(view);
  useAnnounceAnnotations(current);
  return (
    <div class="game analysis" data-fen={game.position.fen} aria-busy={loading.value}>
      {loading.value && <progress aria-label={t("loading")} />}
      <Toolbar id={id} view={view} onOpen={onOpen} onEdit={onEdit} />
      <AnalysisBoard view={view} bottom={bottom}>
        <Stepper
          ply={line.indexOf(current)}
          plies={line.length - 1}
          onShow={(ply) => goTo(line[ply], view)}
          onFlip={() => changeDisplay({ bottom: opponent(bottom) })}
        />
        {origin && <Findings origin={origin} variant={tree.variant} />}
        <TabCard view={view} onOpen={onOpen} />
      </AnalysisBoard>
    </div>
  );
}

/**
 * A placeholder that reserves the board's space. Its root is a `section`, not a `div`, so that
 * Preact reuses none of its DOM for the loaded page.
 */
export function AnalysisLoading(): VNode {
  return (
    <section class="game analysis">
      <h1 class="visually-hidden">{t("analysis")}</h1>
      <div class="analysis-bar" />
      <div class="game-board">
        <div class="player" />
        <div class="game-placeholder">
          <noscript class="notice">{t("needs-script")}</noscript>
        </div>
      </div>
    </section>
  );
}
