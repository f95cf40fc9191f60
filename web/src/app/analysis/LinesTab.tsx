import "./lines.css";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { language, t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Choice } from "../../base/ui/Choice";
import { Toggle } from "../../base/ui/Toggle";
import type { BestLine, BestLines } from "../../generated/engine";
import { type Color, opponent } from "../../model/rules";
import { engineOn, engineOptions, LINE_COUNTS } from "../../model/study/study";
import { Score, ScoredLine } from "./ScoredLine";
import type { EngineSearch } from "./useBestLines";
import type { StudyView } from "./useStudyView";
import type { Threat } from "./useThreat";

/** The board publishes its search here, so that each update re-renders this tab and no other. */
export const engineReport = signal<{ search: EngineSearch; threat: Threat | undefined }>();

/** The engine's lines in full, and how it searches. */
export function LinesTab({ view }: { view: StudyView }): VNode {
  const { search, threat } = engineReport.value ?? {};
  const { routes, turn } = view.game.position;
  const result = search?.result;
  return (
    <div class="tab-body lines-tab">
      <details class="disclosure">
        <summary>{t("analysis-options")}</summary>
        <Options />
      </details>
      {!engineOn.value && (
        <Button label={t("analysis-engine-start")} onClick={() => engineOn.set(true)} />
      )}
      {engineOn.value && !result && search?.state !== "failed" && (
        <p class="muted">{t(routes.length === 0 ? "refusal-game_over" : "analysis-thinking")}</p>
      )}
      {result && (
        <div class="whole-lines">
          <p class="muted">{describeSearch(result)}</p>
          {engineOptions.value.threat && <ThreatLine threat={threat} turn={turn} />}
          <ol>
            {result.lines.map((line, index) => (
              <WholeLine key={index} line={line} onChoose={view.previewLine} />
            ))}
          </ol>
        </div>
      )}
    </div>
  );
}

function describeSearch({ depth, speed, certain }: BestLines): string {
  const depthText = t("analysis-depth", { depth: String(depth) });
  // A search that ended at once was too short to time.
  if (certain) return depthText;
  const format = new Intl.NumberFormat(language(), { notation: "compact" });
  return `${depthText} · ${t("analysis-speed", { speed: format.format(speed) })}`;
}

function Options(): VNode {
  const options = engineOptions.value;
  const change = (part: Partial<typeof options>): void =>
    engineOptions.set({ ...options, ...part });
  return (
    <>
      <Choice
        label={t("analysis-line-count")}
        name="line-count"
        options={LINE_COUNTS.map((count) => ({ value: String(count), label: String(count) }))}
        value={String(options.lines)}
        onChange={(text) => change({ lines: LINE_COUNTS.find((it) => `${it}` === text) ?? 3 })}
      />
      <Toggle
        label={t("analysis-threat-toggle")}
        checked={options.threat}
        onChange={(threat) => change({ threat })}
      />
      <Toggle
        label={t("analysis-infinite")}
        checked={options.infinite}
        onChange={(infinite) => change({ infinite })}
      />
    </>
  );
}

function WholeLine(props: { line: BestLine; onChoose: StudyView["previewLine"] }): VNode {
  const { line, onChoose } = props;
  return (
    <li>
      <Score line={line} />
      {line.moves.map((move, index) => (
        // The key replaces a button whose move has changed, so a press cannot end on another move.
        <button key={index + move} type="button" onClick={() => onChoose(line.moves, index + 1)}>
          {move}
        </button>
      ))}
    </li>
  );
}

function ThreatLine({ threat, turn }: { threat: Threat | undefined; turn: Color }): VNode {
  const line = threat?.line;
  const id = threat && !line ? "analysis-threat-none" : "analysis-threat";
  return (
    <p class="threat-line">
      {t(id, { color: opponent(turn) })} {line && <ScoredLine line={line} />}
    </p>
  );
}
