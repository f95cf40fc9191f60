import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Badge } from "./Badge";
import type { LinkedGame } from "../../model/links/review";
import { type ReviewedMove, markedMoves, turningPoint } from "../../model/review/reviewedMoves";
import { nameMove } from "./words";

interface Props extends LinkedGame {
  moves: ReviewedMove[];
  ply: number;
  onSelect: (move: ReviewedMove) => void;
}

/** The current move's name, with buttons to the previous and next marked moves. */
export function Heading({ moves, ply, onSelect, ...linkedGame }: Props): VNode {
  const { game, side } = linkedGame;
  const mark = moves[ply - 1]?.mark;
  const turning = moves.length === game.routes.length ? turningPoint(moves) : undefined;
  const targets = markedMoves(moves, undefined).filter(
    (move) => !side || move.color === side || move === turning,
  );
  const button = (
    icon: "back" | "forward",
    label: "review-previous" | "review-next",
    to: ReviewedMove | undefined,
  ): VNode => (
    <Button
      look="tool"
      icon={icon}
      label={t(label)}
      disabled={!to}
      onClick={() => to && onSelect(to)}
    />
  );
  return (
    <div class="review-heading">
      {/* The key remounts it for each move, which avoids a layout shift. */}
      <h2 key={`${ply} ${mark}`}>
        {nameMove(linkedGame, ply)} {mark && <Badge mark={mark} />}{" "}
        {mark && (
          <small>{t(turning?.ply === ply ? "review-turning-point" : `review-mark-${mark}`)}</small>
        )}
      </h2>
      {button(
        "back",
        "review-previous",
        targets.findLast((move) => move.ply < ply),
      )}
      {button(
        "forward",
        "review-next",
        targets.find((move) => move.ply > ply),
      )}
    </div>
  );
}
