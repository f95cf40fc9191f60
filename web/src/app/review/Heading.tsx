import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Badge } from "./Badge";
import type { LinkedGame } from "../../model/links/review";
import type { ReviewedMove } from "../../model/review/reviewedMoves";
import { type Findings, isSlip } from "./findings";
import { playerOf } from "./players";
import { nameMove } from "./words";

interface Props extends LinkedGame {
  moves: ReviewedMove[];
  /** Given once the review is finished. */
  findings: Findings | undefined;
  ply: number;
  onSelect: (move: ReviewedMove) => void;
  onSummary: () => void;
}

function labelOf(move: ReviewedMove, findings: Findings | undefined): string | undefined {
  if (move === findings?.decline?.turningPoint) return t("review-turning-point");
  if (move.mark) return t(`review-mark-${move.mark}`);
  return isSlip(move, findings) ? t("review-slip") : undefined;
}

/** The current move's name, with buttons to the previous and next errors, and to the summary. */
export function Heading(props: Props): VNode {
  const { moves, findings, ply, side, onSelect } = props;
  const move = moves.find((it) => it.ply === ply);
  const label = move && labelOf(move, findings);
  const targets = moves.filter(
    (it) =>
      (it.mark && (!side || it.color === side)) ||
      it === findings?.decline?.turningPoint ||
      findings?.moments.includes(it),
  );
  const color = props.game.routes[ply - 1]?.color;
  const button = (
    icon: "back" | "forward",
    name: "review-previous" | "review-next",
    to: ReviewedMove | undefined,
  ): VNode => (
    <Button
      look="icon"
      icon={icon}
      label={t(name)}
      disabled={!to}
      onClick={() => to && onSelect(to)}
    />
  );
  return (
    <div class="review-heading">
      {/* The key remounts it for each move, which avoids a layout shift. */}
      <h2 key={`${ply} ${label}`}>
        {color && playerOf(props, color).face}
        {nameMove(props, ply)} {move?.mark && <Badge mark={move.mark} />}{" "}
        {label && <small>{label}</small>}
      </h2>
      {button(
        "back",
        "review-previous",
        targets.findLast((it) => it.ply < ply),
      )}
      {button(
        "forward",
        "review-next",
        targets.find((it) => it.ply > ply),
      )}
      <Button
        look="icon"
        icon="graph"
        label={t("review-summary")}
        disabled={!findings}
        onClick={props.onSummary}
      />
    </div>
  );
}
