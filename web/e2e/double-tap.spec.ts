// The second tap of a double tap must not press a control that the first has put in its place.
import { expectPlies, square, tap } from "./support/board";
import { centreOf, finger } from "./support/double-tap";
import { button, expect, ready, test, visit } from "./support/test";

const QUICK = 150;

test("a double click on Show the answer shows the answer", async ({ page }) => {
  await visit(page, "/en/puzzles");
  await expectPlies(page, 1);
  const link = await page.locator(".copyable input").inputValue();
  await button(page, "Show the answer").dblclick();
  await expect(page.locator(".puzzle-facts")).toBeVisible();
  await expect(page).not.toHaveURL("/en/puzzles?variant=english");
  await expect(page.locator(".copyable input")).toHaveValue(link);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 548 }, hasTouch: true, isMobile: true });

  test("a button that has taken another's place waits for a tap of its own", async ({ page }) => {
    await visit(page, "/en/puzzles");
    await expectPlies(page, 1);
    const [touch, point] = [await finger(page), await centreOf(button(page, "Show the answer"))];
    await touch(point);
    await expect(button(page, "Next puzzle")).toBeVisible();
    await touch({ x: point.x + 6, y: point.y - 4 }, QUICK);
    // The answer plays itself out, which it would not if the next puzzle had come.
    await expect(page.locator(".move-list [aria-current]")).toHaveText(
      (await page.locator(".move-list button").last().textContent())!,
    );
    await expect(page.locator(".puzzle")).toHaveAttribute("data-stage", "shown");
    await touch(point, 1000);
    await expect(page.locator(".puzzle")).toHaveAttribute("data-stage", "solving");
  });

  test("a dialog is neither dismissed nor tapped through", async ({ page }) => {
    await visit(page, "/en/play?mode=device");
    await tap(page, "11", "15");
    await visit(page, "/en/");
    const touch = await finger(page);
    const bin = await centreOf(button(page, "Delete this game"));
    await touch(bin);
    await expect(page.getByRole("dialog")).toBeVisible();
    await touch(bin, QUICK);
    const yes = await centreOf(button(page, "Delete"));
    const clicks = await page.evaluateHandle(() => {
      const targets: unknown[] = [];
      document.addEventListener("click", ({ target }) => targets.push(target), true);
      return targets;
    });
    await touch(yes);
    await expect(page.locator(".game-list")).toHaveCount(0);
    await touch(yes, QUICK);
    await button(page, "Settings").click();
    expect(await clicks.evaluate((targets) => targets.length)).toBe(2);
  });

  test("a page opened by a double tap ignores the second tap", async ({ page }) => {
    await visit(page, "/en/");
    const [touch, point] = [await finger(page), await centreOf(page.locator("a.language"))];
    await touch(point);
    await page.waitForURL("/ja/");
    await ready(page);
    await touch(point, QUICK);
    await button(page, "設定").click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await expect(page).toHaveURL("/ja/");
  });

  test("squares, and one button again and again, can be tapped at any speed", async ({ page }) => {
    await visit(page, "/en/play?mode=device");
    const touch = await finger(page);
    for (const name of ["11", "15", "22", "18", "15", "22", "25", "18"])
      await touch(await centreOf(square(page, name)), name === "11" ? undefined : QUICK);
    await expectPlies(page, 4);
    await button(page, "More").click();
    await page.locator(".stepper button").nth(1).click();
    const back = await centreOf(page.locator(".stepper button").nth(1));
    await touch(back);
    await touch(back, QUICK);
    await expect(page.locator(".move-list [aria-current]")).toHaveText("11-15");
  });
});
