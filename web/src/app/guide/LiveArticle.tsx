// Rendering a whole page of the guide again would block a phone for over a second. So its static
// HTML stays, and only the parts that can be used are rendered over theirs, the nearest first.
import { render, type VNode } from "preact";
import { useContext, useEffect, useMemo } from "preact/hooks";
import { BoardContext } from "../../widgets/board/context";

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

interface Props {
  class: string;
  /** What to render, by the id of the element that holds its static HTML. */
  parts: Map<string, VNode>;
}

export function LiveArticle({ parts, ...props }: Props): VNode {
  useMemo(keepStaticHtml, []);
  const defaults = useContext(BoardContext);
  useEffect(() => {
    const pending = new Set([...parts.keys()].flatMap((id) => document.getElementById(id) ?? []));
    // Just after a frame, measuring costs no layout.
    const afterFrame = (): void => void requestAnimationFrame(() => setTimeout(renderNearest));
    const blocks = document
      .querySelectorAll("[data-from-top] .guide > :not([data-laid-out])")
      .values();
    const renderNearest = (): void => {
      const block = blocks.next().value;
      block?.setAttribute("data-laid-out", "");
      const distances = [...pending].map(distanceFromViewport);
      const nearest = [...pending][distances.indexOf(Math.min(...distances))];
      if (!nearest) return block && afterFrame();
      pending.delete(nearest);
      const part = parts.get(nearest.id);
      render(<BoardContext.Provider value={defaults}>{part}</BoardContext.Provider>, nearest);
      delete nearest.dataset["static"];
      afterFrame();
    };
    afterFrame();
    return () => pending.clear();
  }, [defaults]);
  return <article class={props.class} dangerouslySetInnerHTML={{ __html: "" }} />;
}
