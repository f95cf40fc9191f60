import type { ComponentProps, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { nextTask } from "../../base/ui/nextTask";
import { BoardLayout } from "./BoardLayout";

type Props = ComponentProps<typeof BoardLayout>;

/** The events that come before a control's own handler, whichever way it is worked. */
const INPUT_EVENTS = ["keydown", "pointerdown", "pointerup", "beforeinput"] as const;

/**
 * A `BoardLayout` that renders a move in two tasks, neither of them long on a slow phone. When `step`
 * changes, the board follows at once, and the other slots in the next task.
 */
export function BoardFirst({ step, ...props }: Props & { step: number }): VNode {
  const [settled, setSettled] = useState(step);
  const shown = useRef<Props>(props);
  if (settled === step) shown.current = props;
  useLayoutEffect(() => {
    if (settled === step) return undefined;
    const settle = (): void => setSettled(step);
    void nextTask().then(settle);
    // The browser may handle input before that task, and the old controls would act on the old
    // move. Preact renders between two listeners, so these bring the controls up to date in time.
    const listening = new AbortController();
    for (const type of INPUT_EVENTS)
      addEventListener(type, settle, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [step, settled]);
  return <BoardLayout {...shown.current} board={props.board} attributes={props.attributes} />;
}
