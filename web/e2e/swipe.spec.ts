import type { Locator, Page } from "@playwright/test";
import { square } from "./support/board";
import { expect, test, visit } from "./support/test";

async function centreOf(element: Locator) {
  const { x, y, width, height } = (await element.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Moves a finger from one square to another, and returns how far the page scrolled. */
async function swipe(page: Page, from: Locator, to: Locator) {
  const browser = await page.context().newCDPSession(page);
  const [start, end] = [await centreOf(from), await centreOf(to)];
  const before = await page.evaluate(() => scrollY);
  await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
  // The finger rests at the end, so that the page is not flung.
  for (const share of [0.25, 0.5, 0.75, 1, 1, 1]) {
    const point = {
      x: start.x + (end.x - start.x) * share,
      y: start.y + (end.y - start.y) * share,
    };
    await browser.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
    await page.waitForTimeout(60);
  }
  await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  return (await page.evaluate(() => scrollY)) - before;
}

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

test("in the guide a swipe from a man scrolls, while taps move and a mouse drags", async ({
  page,
}) => {
  await visit(page, "/en/guide/rules");
  const figure = page.locator("#figure-start");
  const board = figure.locator(".surface");
  const show = () => board.evaluate((it) => it.scrollIntoView({ block: "center" }));
  await square(figure, "11").waitFor({ state: "attached" });
  await show();
  expect(await swipe(page, square(figure, "11"), square(figure, "15"))).toBeGreaterThan(10);
  await expect(square(figure, "11")).toHaveAccessibleName("11, Black man");

  await square(figure, "11").tap();
  await square(figure, "15").tap();
  await expect(square(figure, "11")).toHaveAccessibleName("11, empty");

  await visit(page, "/en/guide/rules");
  await square(figure, "9").waitFor({ state: "attached" });
  await show();
  await square(figure, "9").dragTo(square(figure, "13"));
  await expect(square(figure, "9")).toHaveAccessibleName("9, empty");
});

/** Makes the page taller than the window, as large text would. */
function lengthen(page: Page) {
  return page.evaluate(() => void (document.body.style.paddingBottom = "600px"));
}

test("in a lesson a swipe from a man scrolls", async ({ page }) => {
  await visit(page, "/en/lessons?variant=english&lesson=two-for-one");
  const man = page.locator(".grabbable").last();
  await man.waitFor();
  await lengthen(page);
  expect(await swipe(page, man, page.locator("[data-square]").first())).toBeGreaterThan(10);
  await expect(page.locator(".surface .selected")).toHaveCount(0);
});

test("a game's board never scrolls under a finger", async ({ page }) => {
  await visit(page, "/en/play?mode=device");
  await lengthen(page);
  expect(await swipe(page, square(page, "14"), square(page, "30"))).toBe(0);
  expect(await swipe(page, square(page, "11"), square(page, "15"))).toBe(0);
  await expect(square(page, "15")).toHaveAttribute("data-piece", "black man");
});
