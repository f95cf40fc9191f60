// Rendering a whole page of the guide again would block a phone for over a second. So its static
// HTML stays, and only the parts that can be used are rendered over theirs, the nearest first.
import { render, type VNode } from "preact";
import { useContext, useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { BoardContext } from "../../widgets/board/context";

const BLOCKS_PER_FRAME = 2;

const FIRST_EVENTS_OF_USE = ["pointerdown", "focusin", "click"];

/** How far from the window an element lies, in pixels. */
function distanceFromViewport(element: Element): number {
  const { top, bottom } = element.getBoundingClientRect();
  return Math.max(0, top - innerHeight, -bottom);
}

/** Preact assigns `innerHTML` when it adopts an element, which would parse and lay out all again. */
function keepStaticHtml(): void {
  const article = document.querySelector("article.guide");
  if (article) Object.defineProperty(article, "innerHTML", { set() {} });
}

/** Has the browser lay out what guide.css has let it skip, a few blocks to a frame. */
function releaseBlocks(): void {
  const article = document.querySelector("[data-from-top] article.guide");
  const waiting = [...(article?.querySelectorAll(":scope > :not([data-laid-out])") ?? [])];
  for (const block of waiting.slice(0, BLOCKS_PER_FRAME)) block.setAttribute("data-laid-out", "");
  if (article?.toggleAttribute("data-static", waiting.length > 0))
    requestAnimationFrame(releaseBlocks);
}

interface Props {
  class: string;
  /** What to render, by the id of the element that holds its static HTML. */
  parts: Map<string, VNode>;
}

export function LiveArticle({ parts, ...props }: Props): VNode {
  useMemo(keepStaticHtml, []);
  const defaults = useContext(BoardContext);
  useLayoutEffect(() => {
    const pending = new Set([...parts.keys()].flatMap((id) => document.getElementById(id) ?? []));
    const renderPart = (holder: HTMLElement): void => {
      if (!pending.delete(holder)) return;
      const part = parts.get(holder.id);
      render(<BoardContext.Provider value={defaults}>{part}</BoardContext.Provider>, holder);
      delete holder.dataset["static"];
    };
    // Just after a frame, measuring costs no layout.
    const afterFrame = (): void => void requestAnimationFrame(() => setTimeout(renderNearest));
    const renderNearest = (): void => {
      const distances = [...pending].map(distanceFromViewport);
      const nearest = [...pending][distances.indexOf(Math.min(...distances))];
      if (!nearest) return;
      renderPart(nearest);
      afterFrame();
    };
    // A part that is used before its turn is rendered as the event comes down, in time to hear it.
    for (const holder of pending)
      for (const type of FIRST_EVENTS_OF_USE)
        holder.addEventListener(type, () => renderPart(holder), { capture: true, once: true });
    afterFrame();
    return () => pending.clear();
  }, [defaults]);
  useEffect(releaseBlocks, []);
  return <article class={props.class} dangerouslySetInnerHTML={{ __html: "" }} />;
}
