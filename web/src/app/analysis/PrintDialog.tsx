import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { pageUrl } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Dialog } from "../../base/ui/Dialog";
import { NumberSelect } from "../../base/ui/NumberSelect";
import { Toggle } from "../../base/ui/Toggle";
import { wantsDiagram } from "../../model/records/commands";
import { withShapes } from "../../model/records/shapes";
import { nameNode } from "../../model/records/words";
import { saveStudy } from "../../model/study/study";
import { answerText, movesAfter } from "../../model/worksheet/answer";
import { AddToWorksheet } from "../../widgets/worksheet/AddToWorksheet";
import { askForDiagram, shapesOf } from "./drawing";
import type { StudyView } from "./useStudyView";

/** A line up to this long is taken to be a solution. Of a longer one, only the start is offered. */
const SOLUTION_PLIES = 15;
const OFFERED_PLIES = 5;
const MAX_PLIES = 100;

interface Props {
  id: string;
  view: StudyView;
  onClose: () => void;
}

/** Leads to the printed game, or puts the position on the worksheet. */
export function PrintDialog({ id, view, onClose }: Props): VNode {
  const { study, current, game } = view;
  const { variant, fen } = game.position;
  // The printed game is read from storage, and its link may be opened in a new tab, with no click.
  useLayoutEffect(() => saveStudy(id, study), [id]);
  const moves = movesAfter(current).slice(0, MAX_PLIES);
  const [plies, setPlies] = useState(moves.length > SOLUTION_PLIES ? OFFERED_PLIES : moves.length);
  const answer = answerText(moves.slice(0, plies));
  const commands = withShapes(variant, undefined, shapesOf(view));
  const describe = (count: number): string => {
    const last = moves[count - 1];
    return last
      ? t("worksheet-answer-until", { move: nameNode(last) })
      : t("worksheet-answer-none");
  };
  return (
    <Dialog title={t("print-button")} onClose={onClose}>
      <section class="print-choice">
        <h3>{t("print-game")}</h3>
        <Toggle
          label={t("print-diagram-here")}
          checked={wantsDiagram(current.node)}
          onChange={(wanted) => askForDiagram(view, wanted)}
        />
        <Button
          look="primary"
          icon="print"
          label={t("print-game-open")}
          href={pageUrl("print", { saved: id })}
        />
      </section>
      <section class="print-choice">
        <h3>{t("worksheet-this-position")}</h3>
        {moves.length > 0 && (
          <NumberSelect
            label={t("worksheet-answer")}
            values={[0, ...moves.map((_, index) => index + 1)]}
            describe={describe}
            value={plies}
            onChange={setPlies}
          />
        )}
        <p class="print-answer">{answer || t("worksheet-answer-later")}</p>
        <AddToWorksheet
          exercise={{ variant, fen, bottom: study.bottom, commands, question: "", answer }}
        />
      </section>
    </Dialog>
  );
}
