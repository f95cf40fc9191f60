import "./engine.css";
import type { VNode } from "preact";
import { describeProven } from "../../model/engine/words";
import { describeReason, describeResult } from "../../widgets/game/words";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { ScoredLine } from "./ScoredLine";
import type { EngineSearch } from "./useBestLines";
import type { StudyView } from "./useStudyView";
import { glyphs, nameNode } from "../../model/records/words";

/** The tab of lines has the rest. */
const SHOWN_LINES = 3;

/** What is said of the position: how the game has ended, the engine's lines, or else the comment. */
export function EngineLines({ view, search }: { view: StudyView; search: EngineSearch }): VNode {
  const { state } = search;
  const { game, current } = view;
  const { variant, ending } = game;
  const running = state !== "off" && state !== "failed";
  const note = ending ? (
    <>
      <strong>{describeResult(ending, undefined)}</strong> {describeReason(variant, ending)}
    </>
  ) : (
    !running && (
      <>
        <strong>{nameNode(current) + glyphs(current.node)}</strong>{" "}
        {current.node.comment || <span class="muted">{t("analysis-engine-off")}</span>}
      </>
    )
  );
  return (
    <section class="card engine" aria-label={t("analysis-engine")} data-state={state}>
      {note && (
        <div key={current.node.id} class="engine-note">
          {note}
        </div>
      )}
      {running && <Lines search={search} onChoose={view.previewMove} />}
    </section>
  );
}

function Lines(props: { search: EngineSearch; onChoose: (move: string) => void }): VNode {
  const { result, state, resume } = props.search;
  const proven = result?.lines[0]?.proven;
  return (
    <>
      {result ? (
        <ol class="engine-lines">
          {result.lines.slice(0, SHOWN_LINES).map((line, index) => (
            <li key={index}>
              <button type="button" onClick={() => props.onChoose(line.moves[0] ?? "")}>
                <ScoredLine line={line} />
              </button>
            </li>
          ))}
        </ol>
      ) : (
        <div class="engine-thinking muted">{t("analysis-thinking")}</div>
      )}
      <div class="engine-depth">
        {proven ? (
          <strong class="engine-proven">{describeProven(proven)}</strong>
        ) : (
          <>
            <span key={result?.depth} class="muted">
              {result && t("analysis-depth", { depth: String(result.depth) })}
            </span>
            <Button
              look="icon"
              icon="plus"
              label={t("analysis-deeper")}
              disabled={state !== "paused"}
              onClick={resume}
            />
          </>
        )}
      </div>
    </>
  );
}
