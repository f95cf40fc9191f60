// The engine's arrows on the board, and its evaluation bar.
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Arrow } from "../../widgets/board/Board";
import { t } from "../../base/i18n";
import { percent } from "../../base/ui/percent";
import type { Color, Position } from "../../model/rules";
import { engineOn } from "../../model/study/study";
import type { EngineSearch } from "./useBestLines";
import type { Threat } from "./useThreat";

/** A line gets an arrow only if its winning chances are this close to the best line's. */
const ARROW_MARGIN = 0.1;

export function engineArrows(position: Position, { result }: EngineSearch): Arrow[] {
  const lines = result?.lines ?? [];
  return lines
    .flatMap(({ moves, chances }, index): Arrow[] => {
      const route = position.routes.find(({ text }) => text === moves[0]);
      if (!route || Math.abs(chances - (lines[0]?.chances ?? 0)) > ARROW_MARGIN) return [];
      return [{ squares: route.squares, look: index === 0 ? "good" : "faint" }];
    })
    .reverse();
}

export function threatArrows(threat: Threat | undefined): Arrow[] {
  return threat?.squares ? [{ squares: threat.squares, look: "bad" }] : [];
}

interface BarProps {
  position: Position;
  search: EngineSearch;
  bottom: Color;
}

/** Each side's share of the bar is its winning chances. */
export function EvaluationBar({ position, search, bottom }: BarProps): VNode | null {
  // Keep the previous value until the engine has evaluated the new position.
  const chances = useRef(0.5);
  if (position.routes.length === 0) chances.current = Number(position.turn === "black");
  else chances.current = search.result?.lines[0]?.chances ?? chances.current;
  if (!engineOn.value) return null;
  return (
    <div
      class={`evaluation evaluation-${bottom}`}
      role="meter"
      aria-label={t("review-chances", { who: "white" })}
      aria-valuenow={percent(chances.current)}
    >
      <div style={{ scale: `1 ${chances.current}` }} />
    </div>
  );
}
