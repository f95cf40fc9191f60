import "./engine.css";
import type { VNode } from "preact";
import { describeProven } from "../../model/engine/words";
import { describeReason, describeResult } from "../../widgets/game/words";
import type { BestLine } from "../../generated/engine";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import type { EngineSearch } from "./useBestLines";
import type { StudyView } from "./useStudyView";
import { glyphs, nameNode } from "./words";

const SHOWN_PLIES = 12;

function Score({ line: { hundredths, winsIn, proven } }: { line: BestLine }): VNode {
  if (proven && !proven.winner) {
    const words = describeProven(proven);
    return (
      <span class="score score-draws" role="img" aria-label={words} title={words}>
        =
      </span>
    );
  }
  const color = hundredths < 0 ? "black" : "white";
  const sign = hundredths < 0 ? "−" : hundredths > 0 ? "+" : "";
  const men = (Math.abs(hundredths) / 100).toFixed(2);
  const words = winsIn
    ? t("analysis-wins-in", { color, moves: winsIn })
    : t(hundredths === 0 ? "analysis-level" : "analysis-leads", { color, men });
  return (
    <span
      class={`score score-${hundredths === 0 ? "draws" : color}`}
      role="img"
      aria-label={words}
      title={words}
    >
      {sign + (winsIn ? `#${winsIn}` : men)}
    </span>
  );
}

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
          {result.lines.map((line, index) => (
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

function ScoredLine({ line }: { line: BestLine }): VNode {
  const [first, ...rest] = line.moves.slice(0, SHOWN_PLIES);
  return (
    // The key replaces the element when the line changes, which avoids a layout shift.
    <span key={`${line.hundredths} ${line.moves.join()}`}>
      <Score line={line} /> <strong>{first}</strong> {rest.join(" ")}
    </span>
  );
}
