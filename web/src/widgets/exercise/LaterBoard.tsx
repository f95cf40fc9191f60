import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Later } from "../../base/ui/Later";
import { Board, type BoardProps } from "../board/Board";

/** Later boards are quick, since their code has been compiled, and a placeholder would flash. */
let hasDrawnOne = false;

/** For `Later`: how many frames to wait so as to come after the page's first board. */
export function framesUntilBoard(): number {
  return hasDrawnOne ? 0 : 3;
}

/** A page's main board, whose first render follows the page's in two short tasks of its own. */
export function LaterBoard(props: BoardProps): VNode {
  const [frames] = useState(hasDrawnOne ? 0 : 1);
  useEffect(() => void (hasDrawnOne = true), []);
  return (
    <Later frames={frames} placeholder={<div class="board-placeholder" />}>
      <Board {...props} lateGrid={frames > 0} />
    </Later>
  );
}
