// What the engine shows on the board and at its edge.
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Arrow } from "../../widgets/board/Board";
import { t } from "../../base/i18n";
import { percent } from "../../base/ui/percent";
import type { Color, Position } from "../../model/rules";
import { engineOn } from "../../model/study/study";
import type { Search } from "./useBestLines";

/** A line that is this much worse than the best, in winning chances, is listed but not drawn. */
const DRAWN_WITHIN = 0.1;

export function arrowsOf(position: Position, { found }: Search): Arrow[] {
  const lines = found?.lines ?? [];
  return lines
    .flatMap(({ moves, chances }, index): Arrow[] => {
      const route = position.routes.find(({ text }) => text === moves[0]);
      if (!route || Math.abs(chances - (lines[0]?.chances ?? 0)) > DRAWN_WITHIN) return [];
      return [{ squares: route.squares, look: index === 0 ? "good" : "faint" }];
    })
    .reverse();
}

interface BarProps {
  position: Position;
  search: Search;
  bottom: Color;
}

/** Each side's share of the bar is its winning chances. */
export function EvaluationBar({ position, search, bottom }: BarProps): VNode | null {
  // It holds still until the engine has an answer for the new position.
  const chances = useRef(0.5);
  if (position.routes.length === 0) chances.current = Number(position.turn === "black");
  else chances.current = search.found?.lines[0]?.chances ?? chances.current;
  if (!engineOn.value) return null;
  return (
    <div
      class={`evaluation evaluation-${bottom}`}
      role="meter"
      aria-label={t("review-chances", { who: "white" })}
      aria-valuenow={percent(chances.current)}
      style={{ "--white": `${100 * chances.current}%` }}
    />
  );
}
