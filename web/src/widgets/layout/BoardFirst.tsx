import type { ComponentProps, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { nextTask } from "../../base/ui/nextTask";
import { BoardLayout } from "./BoardLayout";

type Props = ComponentProps<typeof BoardLayout>;

/**
 * A `BoardLayout` that renders a move in two tasks, neither of them long on a slow phone. When `step`
 * changes, the board follows at once, and the other slots in the next task.
 */
export function BoardFirst({ step, ...props }: Props & { step: number }): VNode {
  const [settled, setSettled] = useState(step);
  const shown = useRef<Props>(props);
  if (settled === step) shown.current = props;
  useLayoutEffect(() => {
    if (settled !== step) void nextTask().then(() => setSettled(step));
  }, [step, settled]);
  return <BoardLayout {...shown.current} board={props.board} attributes={props.attributes} />;
}
