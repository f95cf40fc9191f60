import "./engine.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { EngineNotice } from "../../widgets/engine/EngineNotice";
import { describeProven } from "../../model/engine/words";
import { describeReason, describeResult } from "../../widgets/game/words";
import type { BestLine } from "../../generated/engine";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Icon } from "../../base/ui/Icon";
import { Toggle } from "../../base/ui/Toggle";
import { engineOn } from "../../model/study/study";
import type { EngineSearch } from "./useBestLines";
import type { StudyView } from "./useStudyView";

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

/** The engine's best lines. A small screen shows only the best move, until it is tapped. */
export function EngineLines({ view, search }: { view: StudyView; search: EngineSearch }): VNode {
  const { result, state, resume } = search;
  const { variant, ending } = view.game;
  const [expanded, setExpanded] = useState(false);
  const [best] = result?.lines ?? [];
  const running = state !== "off" && state !== "failed";
  return (
    <section
      class="card engine"
      aria-label={t("analysis-engine")}
      data-state={state}
      data-expanded={expanded}
    >
      <div class="engine-head">
        <Toggle label={t("analysis-engine")} checked={engineOn.value} onChange={engineOn.set} />
        {running && (
          <button
            type="button"
            class="engine-summary"
            aria-expanded={expanded}
            onClick={() => setExpanded(!expanded)}
          >
            {best ? <ScoredLine line={best} maxPlies={1} /> : <span>{t("analysis-thinking")}</span>}
            <Icon name="down" />
          </button>
        )}
      </div>
      {running && (
        <div class="engine-depth">
          {best?.proven ? (
            <strong class="engine-proven">{describeProven(best.proven)}</strong>
          ) : (
            <span key={result?.depth} class="muted">
              {result && t("analysis-depth", { depth: String(result.depth) })}
            </span>
          )}
          <Button
            look="icon"
            icon="plus"
            label={t("analysis-deeper")}
            disabled={state !== "paused"}
            onClick={resume}
          />
        </div>
      )}
      {ending && (
        <p class="engine-note">
          <strong>{describeResult(ending, undefined)}</strong> {describeReason(variant, ending)}
        </p>
      )}
      <EngineNotice obstacle={search.obstacle} />
      {running && (
        <ol class="engine-lines">
          {result?.lines.map((line, index) => (
            <li key={index}>
              <button type="button" onClick={() => view.previewMove(line.moves[0] ?? "")}>
                <ScoredLine line={line} maxPlies={12} />
              </button>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}

function ScoredLine({ line, maxPlies }: { line: BestLine; maxPlies: number }): VNode {
  const [first, ...rest] = line.moves.slice(0, maxPlies);
  return (
    // The key replaces the element when the line changes, which avoids a layout shift.
    <span key={`${line.hundredths} ${line.moves.join()}`}>
      <Score line={line} /> <strong>{first}</strong> {rest.join(" ")}
    </span>
  );
}
