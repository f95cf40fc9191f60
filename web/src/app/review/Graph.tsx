import "./graph.css";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { PieceIcon } from "../../widgets/board/shapes";
import { who } from "../../widgets/coach/words";
import { t } from "../../base/i18n";
import type { Color } from "../../model/rules";
import { Legend } from "./Badge";
import { GraphMarks } from "./GraphMarks";
import type { LinkedGame } from "../../model/links/review";
import { chancesOf, type ReviewedMove } from "../../model/review/reviewedMoves";
import type { Slide } from "./decline";
import { nameMove } from "./words";
import { percent } from "../../base/ui/percent";

interface Props extends LinkedGame {
  moves: ReviewedMove[];
  /** The side whose chances rise upwards. */
  color: Color;
  /** Shaded, if the game was lost slowly. */
  slide: Slide | undefined;
  ply: number;
  onShow: (ply: number) => void;
  /** A note on the move, shown in place of the legend. */
  children: ComponentChildren;
}

const LEGEND = <Legend />;

/** Winning chances over the game. An invisible slider on top handles touch and keyboard input. */
export function Graph(props: Props): VNode {
  const { moves, color, slide, ply, onShow, children, ...linkedGame } = props;
  const { game, side } = linkedGame;
  const chances = useMemo(() => chancesOf(color, moves), [color, moves]);
  const x = (at: number): number => (100 * at) / game.routes.length;
  const y = (at: number): number => 100 * (1 - (chances[at] ?? 0.5));
  /** The curve over a run of consecutive moves. */
  const plot = (run: ReviewedMove[], look: string): VNode | undefined => {
    const [first, last] = [run[0], run.at(-1)];
    if (!first || !last) return undefined;
    const plies = [first.ply - 1, ...run.map((move) => move.ply)];
    const curve = plies.map((at) => `${x(at).toFixed(2)},${y(at).toFixed(2)}`).join(" ");
    return (
      <g class={look}>
        <polygon points={`${x(first.ply - 1)},100 ${curve} ${x(last.ply)},100`} />
        <polyline points={curve} />
      </g>
    );
  };
  const final = moves.filter((move) => !move.provisional);
  const provisional = moves.filter((move) => move.provisional);
  const pending = game.routes.length - final.length;
  // A step moves only the cursor.
  const { curves, points } = useMemo(
    () => ({
      curves: (
        <>
          {plot(provisional, "graph-provisional")}
          {plot(final, "graph-final")}
        </>
      ),
      points: moves
        .filter((move) => move.mark)
        .map((move) => ({ move, x: x(move.ply) / 100, y: y(move.ply) / 100 })),
    }),
    [chances],
  );
  const title = t("review-chances", { who: who(color, side) });
  const now =
    chances[ply] === undefined ? "" : t("review-percent", { percent: percent(chances[ply]) });
  return (
    <div class="graph card">
      <p class="graph-caption" aria-hidden="true">
        <PieceIcon color={color} />
        <span>{title}</span>
        <strong key={now}>{now}</strong>
      </p>
      <div class="graph-plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {slide && (
            <rect
              class="graph-slide"
              x={x(slide.from - 1)}
              width={x(slide.to - slide.from + 1)}
              height="100"
            />
          )}
          {curves}
          {pending > 0 && <path class="graph-pending" d={`M0 50H${x(pending)}`} />}
          <path class="graph-midline" d={`M${x(pending)} 50H100`} />
          <path class="graph-cursor" d={`M${x(ply)} 0V100`} />
        </svg>
        <input
          type="range"
          max={game.routes.length}
          value={ply}
          aria-label={title}
          aria-valuetext={`${nameMove(linkedGame, ply)} ${now}`}
          onInput={(event) => onShow(event.currentTarget.valueAsNumber)}
        />
        <GraphMarks points={points} onShow={onShow} />
      </div>
      <div class="graph-foot">
        {children}
        {LEGEND}
      </div>
    </div>
  );
}
