import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Later } from "../../base/ui/stages";
import { Board, type BoardProps, isFirstBoard } from "../board/Board";

/** For `Later`: how many frames to wait so as to come after the page's first board. */
export function framesUntilBoard(): number {
  return isFirstBoard() ? 3 : 0;
}

/** A page's main board, whose first render follows the page's in two short tasks of its own. */
export function LaterBoard(props: BoardProps): VNode {
  const [frames] = useState(isFirstBoard() ? 1 : 0);
  return (
    <Later frames={frames} placeholder={<div class="board-placeholder" />}>
      <Board {...props} lateGrid={frames > 0} />
    </Later>
  );
}
