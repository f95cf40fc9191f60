import type { ComponentProps, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { nextTask } from "../../base/ui/nextTask";
import { BoardLayout } from "./BoardLayout";

type Props = ComponentProps<typeof BoardLayout>;

/**
 * A `BoardLayout` that renders a move in two tasks, neither of them long on a slow phone. When `plies`
 * changes, the board follows at once, and the other slots in the next task.
 */
export function BoardFirst({ plies, ...props }: Props & { plies: number }): VNode {
  const [settled, setSettled] = useState(plies);
  const shown = useRef<Props>(props);
  if (settled === plies) shown.current = props;
  useLayoutEffect(() => {
    if (settled !== plies) void nextTask().then(() => setSettled(plies));
  }, [plies, settled]);
  return (
    <BoardLayout
      {...shown.current}
      board={props.board}
      attributes={{ ...props.attributes, "data-plies": plies }}
    />
  );
}
