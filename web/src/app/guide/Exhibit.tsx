// Bringing all the guide's boards to life at once would stall a phone for over a second. Those in
// view come first, and the rest follow one to a task, each in the room that its HTML had.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** How far from the window an exhibit lies, in pixels. */
function distance(element: Element | null): number {
  const { top = 0, bottom = 0 } = element?.getBoundingClientRect() ?? {};
  return Math.max(0, top - innerHeight, -bottom);
}

/** The heights of the exhibits in the static HTML that are out of view, by id. */
export function measureExhibits(): Map<string, number> {
  const all = import.meta.env.SSR ? [] : [...document.querySelectorAll(".exhibit")];
  const unseen = all.filter((it) => distance(it) > 0 && !it.contains(document.activeElement));
  return new Map(unseen.map((it) => [it.id, it.getBoundingClientRect().height]));
}

/** The way to wake each exhibit that is still asleep, by id. */
const sleepers = new Map<string, () => void>();

function wakeNearest(): void {
  const far = (id: string): number => distance(document.getElementById(id));
  const [nearest] = [...sleepers]
    .map(([id, wake]) => ({ id, wake, far: far(id) }))
    .toSorted((a, b) => a.far - b.far);
  if (!nearest) return;
  sleepers.delete(nearest.id);
  nearest.wake();
  setTimeout(wakeNearest);
}

interface Props {
  id: string;
  /** Given if it can wait. */
  height: number | undefined;
  children: ComponentChildren;
}

/** A part of the guide that holds boards. */
export function Exhibit({ id, height, children }: Props): VNode {
  const [asleep, setAsleep] = useState(height !== undefined);
  useLayoutEffect(() => {
    if (!asleep) return;
    if (sleepers.size === 0) setTimeout(wakeNearest);
    sleepers.set(id, () => setAsleep(false));
  }, []);
  return (
    <div id={id} class="exhibit" style={asleep ? { height: `${height}px` } : undefined}>
      {!asleep && children}
    </div>
  );
}
