import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Badge } from "./Badge";
import type { LinkedGame } from "../../model/links/review";
import { type Judged, marked, turningPoint } from "./story";
import { nameMove } from "./words";

interface Props extends LinkedGame {
  moves: Judged[];
  ply: number;
  onVisit: (move: Judged) => void;
}

/** Names the move that is shown, and leads to the marked moves on either side of it. */
export function Heading({ moves, ply, onVisit, ...subject }: Props): VNode {
  const { game, side } = subject;
  const mark = moves[ply - 1]?.mark;
  const turning = moves.length === game.routes.length ? turningPoint(moves) : undefined;
  const stops = marked(moves, undefined).filter(
    (move) => !side || move.color === side || move === turning,
  );
  const go = (icon: "back" | "forward", label: string, to: Judged | undefined): VNode => (
    <Button
      look="tool"
      icon={icon}
      label={t(label)}
      disabled={!to}
      onClick={() => to && onVisit(to)}
    />
  );
  return (
    <div class="review-heading">
      {/* Made anew for each move, so that its parts do not slide about. */}
      <h2 key={`${ply} ${mark}`}>
        {nameMove(subject, ply)} {mark && <Badge mark={mark} />}{" "}
        {mark && (
          <small>{t(turning?.ply === ply ? "review-turning-point" : `review-mark-${mark}`)}</small>
        )}
      </h2>
      {go(
        "back",
        "review-previous",
        stops.findLast((move) => move.ply < ply),
      )}
      {go(
        "forward",
        "review-next",
        stops.find((move) => move.ply > ply),
      )}
    </div>
  );
}
