import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Stepper } from "../../widgets/game/Stepper";
import { t } from "../../base/i18n";
import { opponent } from "../../model/rules";
import { Button } from "../../base/ui/Button";
import { goTo, useTreeKeys } from "./commands";
import { change, draft, trouble } from "./desk";
import { Editor } from "./Editor";
import { Findings } from "./Findings";
import { Intake } from "./Intake";
import { opening } from "./open";
import { OpenDialog } from "./OpenDialog";
import type { Study } from "../../model/study/study";
import { TabCard } from "./TabCard";
import { Table } from "./Table";
import { Tools } from "./Tools";
import { useRemarks } from "./useRemarks";
import { useView, type View } from "./view";

export function Analysis({ id, study }: { id: string; study: Study }): VNode {
  const view = useView(study);
  const [choosing, setChoosing] = useState(false);
  return (
    <>
      <h1 class="visually-hidden">{t("analysis")}</h1>
      {trouble.value && (
        <p class="banner" role="alert">
          {trouble.value}
          <Button
            look="icon"
            icon="close"
            label={t("close")}
            onClick={() => (trouble.value = undefined)}
          />
        </p>
      )}
      {draft.value ? (
        <Editor
          draft={draft.value}
          bottom={study.bottom}
          onChange={(next) => (draft.value = next)}
        />
      ) : (
        <Desk
          id={id}
          view={view}
          onOpen={() => setChoosing(true)}
          onEdit={() => (draft.value = { position: view.game.position })}
        />
      )}
      {choosing && <OpenDialog onClose={() => setChoosing(false)} />}
      <Intake onTaken={() => setChoosing(false)} />
    </>
  );
}

interface Props {
  id: string;
  view: View;
  onOpen: () => void;
  onEdit: () => void;
}

function Desk({ id, view, onOpen, onEdit }: Props): VNode {
  const { bottom, origin } = view.study;
  const { tree, spot, game, line } = view;
  useTreeKeys(view);
  useRemarks(spot);
  return (
    <div class="game analysis" data-fen={game.position.fen} aria-busy={opening.value}>
      {opening.value && <progress aria-label={t("loading")} />}
      <Tools id={id} view={view} onOpen={onOpen} onEdit={onEdit} />
      <Table view={view} bottom={bottom}>
        <Stepper
          ply={line.indexOf(spot)}
          plies={line.length - 1}
          onShow={(ply) => goTo(line[ply], view)}
          onFlip={() => change({ bottom: opponent(bottom) })}
        />
        {origin && <Findings origin={origin} variant={tree.variant} />}
        <TabCard view={view} onOpen={onOpen} />
      </Table>
    </div>
  );
}

/** Holds the board's place. It is of another element than the page, which so inherits none of it. */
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
