// What is wrong with the page's layout at its present size.
import type { Page } from "@playwright/test";

export interface Expectations {
  /** Selectors that must each match something that is shown whole. */
  shows: string[];
  /** Whether the page may be taller than the window. */
  scrolls?: boolean;
  /** Whether the board and the controls may have moved since the last look at this size. */
  moves?: boolean;
}

export function layoutFaults(page: Page, expectations: Expectations) {
  return page.evaluate(findFaults, expectations);
}

/** Runs in the page. */
function findFaults({ shows, scrolls, moves }: Expectations) {
  const faults: string[] = [];
  const all = (selector: string) =>
    [...document.querySelectorAll(selector)].filter((element) =>
      element.checkVisibility({ visibilityProperty: true }),
    );
  const report = (element: Element, fault: string) =>
    faults.push(
      `${element.classList[0] ?? element.localName} "${element.textContent.slice(0, 30)}" ${fault}`,
    );

  const root = document.documentElement;
  if (root.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  if (!scrolls && root.scrollHeight > innerHeight) faults.push("the page scrolls");

  // A row of moves scrolls sideways, so not all of them are in view.
  const fixed = all(".layout-board, .layout-controls :is(button, a):not(.line-moves *), .clock");
  const messages = all(".layout-sentence > *, .layout-sentence :is(p, h2, button, .button)");
  const named = shows.flatMap((selector) => {
    if (all(selector).length === 0) faults.push(`${selector} is not shown`);
    return all(selector);
  });
  for (const element of new Set([...fixed, ...messages, ...named])) {
    if (scrolls) element.scrollIntoView({ block: "nearest" });
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    if (width === 0 || height === 0) continue;
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) {
      if (!scrolls || height < innerHeight) report(element, "is off screen");
      continue;
    }
    // Not the corners, which may be rounded. A parent that clips the element also fails this.
    const [x, y] = [left + width / 2, top + height / 2];
    const points = [
      [x, y],
      [left + 3, y],
      [right - 3, y],
      [x, top + 3],
      [x, bottom - 3],
    ] as const;
    if (points.some((point) => !element.contains(document.elementFromPoint(...point))))
      report(element, "is covered or cut off");
    // The board's gauge lies outside it, and a list that the caller names may scroll.
    const holdsText =
      !element.matches(".layout-board") && (fixed.includes(element) || messages.includes(element));
    const scrollsInside = getComputedStyle(element).overflowY !== "visible";
    const isTooTall = element.scrollHeight > element.clientHeight + (scrollsInside ? 1 : 4);
    if (holdsText && (isTooTall || element.scrollWidth > element.clientWidth + 1))
      report(element, "is too small for its text");
  }
  scrollTo(0, 0);

  if (scrolls) return faults;
  // Kept on the elements, so that one which has been replaced is not compared with its successor.
  for (const element of fixed as (Element & { boxes?: Record<string, string> })[]) {
    const { x, y, right, height } = element.getBoundingClientRect();
    // A clock's width follows its digits, and a button may be reused for another purpose.
    const isClock = element.matches(".clock");
    const box = [isClock ? 0 : x, y, right, height].map(Math.round).join();
    const key = `${innerWidth}x${innerHeight} ${element.matches("button, a") ? element.textContent : ""}`;
    const before = (element.boxes ??= {})[key];
    if (!moves && before && before !== box) report(element, `moved from ${before} to ${box}`);
    element.boxes[key] = box;
  }
  return faults;
}
