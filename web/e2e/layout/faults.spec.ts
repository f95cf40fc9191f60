import { expect, test, visit } from "../support/test";
import { layoutFaults } from "./faults";

/** A part of a sound page, a style that spoils it, and the fault that must then be found. */
const SPOILS = [
  ["main", "padding-bottom: 5rem", "the page scrolls"],
  [".layout-bottom .clock", "translate: 10rem", "is off screen"],
  [".layout-board", "translate: 0 2rem", 'clock "3:00" is covered'],
  [".controls", "height: 1rem; overflow: hidden", "is covered or cut off"],
  [".status", "font-size: 3rem", "is too small for its text"],
  [".controls", "padding-left: 1rem", "moved from"],
  [".status", "display: none", ".status is not shown"],
] as const;

test("the layout's check finds each kind of fault", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 548 });
  await visit(page, "/en/play?mode=device&clock=3+2");
  for (const [selector, style, fault] of SPOILS) {
    const part = page.locator(selector);
    expect(await layoutFaults(page, { shows: [".status"], moves: true })).toEqual([]);
    await part.evaluate((element, text) => (element.style.cssText = text), style);
    expect((await layoutFaults(page, { shows: [".status"] })).join()).toContain(fault);
    await part.evaluate((element) => element.removeAttribute("style"));
  }
});
