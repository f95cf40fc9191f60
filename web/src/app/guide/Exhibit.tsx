// Rendering all the guide's boards at once would block a phone for over a second. Those in view
// render first. The rest follow one for each turn of the event loop, and until then a placeholder
// keeps the height of their static HTML.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** How far from the window an exhibit lies, in pixels. */
function distanceFromViewport(element: Element | null): number {
  const { top = 0, bottom = 0 } = element?.getBoundingClientRect() ?? {};
  return Math.max(0, top - innerHeight, -bottom);
}

/** The heights of the exhibits in the static HTML that are out of view, by id. */
export function measureExhibits(): Map<string, number> {
  const all = import.meta.env.SSR ? [] : [...document.querySelectorAll(".exhibit")];
  const offScreen = all.filter(
    (it) => distanceFromViewport(it) > 0 && !it.contains(document.activeElement),
  );
  return new Map(offScreen.map((it) => [it.id, it.getBoundingClientRect().height]));
}

/** For each exhibit that is still a placeholder, by id, the function that renders it. */
const pending = new Map<string, () => void>();

function renderNearest(): void {
  const offset = (id: string): number => distanceFromViewport(document.getElementById(id));
  const [nearest] = [...pending]
    .map(([id, render]) => ({ id, render, offset: offset(id) }))
    .toSorted((a, b) => a.offset - b.offset);
  if (!nearest) return;
  pending.delete(nearest.id);
  nearest.render();
  setTimeout(renderNearest);
}

interface Props {
  id: string;
  /** The placeholder's height in pixels. Without it, the exhibit renders at once. */
  height: number | undefined;
  children: ComponentChildren;
}

/** An exhibit is a block of the guide that holds boards, and whose rendering can be deferred. */
export function Exhibit({ id, height, children }: Props): VNode {
  const [deferred, setDeferred] = useState(height !== undefined);
  useLayoutEffect(() => {
    if (!deferred) return;
    if (pending.size === 0) setTimeout(renderNearest);
    pending.set(id, () => setDeferred(false));
  }, []);
  return (
    <div id={id} class="exhibit" style={deferred ? { height: `${height}px` } : undefined}>
      {!deferred && children}
    </div>
  );
}
