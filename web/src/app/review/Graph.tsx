import type { VNode } from "preact";
import { who } from "../../widgets/coach/words";
import { t } from "../../base/i18n";
import type { Color } from "../../model/rules";
import { Badge, Legend } from "./Badge";
import type { LinkedGame } from "../../model/links/review";
import { chancesOf, type ReviewedMove } from "../../model/review/reviewedMoves";
import { nameMove } from "./words";
import { percent } from "../../base/ui/percent";

interface Props extends LinkedGame {
  moves: ReviewedMove[];
  /** The side whose chances rise upwards. */
  color: Color;
  ply: number;
  onShow: (ply: number) => void;
}

/** Winning chances over the game. An invisible slider on top handles touch and keyboard input. */
export function Graph({ moves, color, ply, onShow, ...linkedGame }: Props): VNode {
  const { game, side } = linkedGame;
  const chances = chancesOf(color, moves);
  const x = (at: number): number => (100 * at) / game.routes.length;
  const y = (at: number): number => 100 * (1 - (chances[at] ?? 0.5));
  const curve = chances.map((_, at) => `${x(at).toFixed(2)},${y(at).toFixed(2)}`).join(" ");
  const title = t("review-chances", { who: who(color, side) });
  const now =
    chances[ply] === undefined ? "" : t("review-percent", { percent: percent(chances[ply]) });
  return (
    <div class="graph card">
      <p aria-hidden="true">
        <span>{title}</span>
        <span key={now}>{now}</span>
      </p>
      <div class="graph-plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {moves.length > 0 && <polygon points={`0,100 ${curve} ${x(moves.length)},100`} />}
          <path class="graph-midline" d="M0 50H100" />
          <polyline points={curve} />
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
        {moves.map(
          ({ mark, ply: at }) =>
            mark && (
              // One move is too narrow to tap on the slider, so each mark is clickable. Keyboard
              // users have the heading's previous and next buttons.
              <span
                key={at}
                class="graph-mark"
                style={{ left: `${x(at)}%`, top: `${y(at)}%` }}
                aria-hidden="true"
                onClick={() => onShow(at)}
              >
                <Badge mark={mark} />
              </span>
            ),
        )}
      </div>
      <Legend />
    </div>
  );
}
