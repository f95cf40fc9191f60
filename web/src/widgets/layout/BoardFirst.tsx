import type { ComponentProps, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { BoardLayout } from "./BoardLayout";

type Props = Omit<ComponentProps<typeof BoardLayout>, "attributes">;

/**
 * A `BoardLayout` that renders a move in two tasks, neither of them long on a slow phone. When `plies`
 * changes, the board follows at once, and the other slots in the next task.
 */
export function BoardFirst({ plies, ...props }: Props & { plies: number }): VNode {
  const [settled, setSettled] = useState(plies);
  const shown = useRef<Props>(props);
  if (settled === plies) shown.current = props;
  useLayoutEffect(() => {
    if (settled === plies) return undefined;
    // Unlike a timer or a frame, a message is not held back in a hidden tab.
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener("message", () => setSettled(plies));
    port1.start();
    port2.postMessage(undefined);
    return () => port1.close();
  }, [plies, settled]);
  return (
    <BoardLayout {...shown.current} board={props.board} attributes={{ "data-plies": plies }} />
  );
}
