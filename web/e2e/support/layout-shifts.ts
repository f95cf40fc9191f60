import type { Page } from "@playwright/test";

interface Shift extends PerformanceEntry {
  value: number;
  hadRecentInput: boolean;
  sources: { node: Node | null }[];
}

/** What has moved on the page since it began to load, unless the player's own input moved it. */
export function layoutShifts(page: Page) {
  return page.evaluate(async () => {
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: "layout-shift", buffered: true });
    const name = (node: Node | null) =>
      node instanceof Element ? `${node.localName}.${node.classList.value}` : node?.textContent;
    return (observer.takeRecords() as Shift[])
      .filter((shift) => !shift.hadRecentInput)
      .map(({ value, sources }) => ({ value, moved: sources.map(({ node }) => name(node)) }));
  });
}
