import type { Page } from "@playwright/test";
import { rules } from "./support/board";
import { button, expect, expectAccessible, test, visit } from "./support/test";

/** Stores an online game that has just begun, in which it is the player's move. */
async function storeNews(page: Page) {
  const created = await page.request.post("/api/games", { data: { side: "black" } });
  const { id, token } = await created.json();
  await page.request.post(`/api/games/${id}/join`);
  const fen = rules.layout("english").start;
  const game = { seq: 0, variant: "english", fen, moves: [], status: "waiting", reason: null };
  const data = { token, side: "black", updated: Date.now(), game: { ...game, paired: false } };
  await page.addInitScript(
    ([key, text]) => localStorage.setItem(key!, text!),
    [`naname.seat.${id}`, JSON.stringify({ v: 2, data })],
  );
}

for (const language of ["en", "ja"]) {
  test(`the ${language} header is one row, which news of a game leaves clear`, async ({ page }) => {
    await storeNews(page);
    await visit(page, `/${language}/play?mode=device&clock=5+3`);
    await page.locator(".header-badge a").waitFor();
    for (const width of [320, 360, 390, 768, 1088, 1280]) {
      await page.setViewportSize({ width, height: width === 768 ? 1024 : 664 });
      const boxes = await page
        .locator(".site-header :is(a, button, summary):not(.skip):visible")
        .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON() as DOMRect));
      let edge = 0;
      for (const { left, right, top, bottom } of boxes) {
        expect(left >= edge - 0.5 && right <= width && top >= 0 && bottom <= 48, `${width}`).toBe(
          true,
        );
        edge = right;
      }
      const news = (await page.locator(".game-notification").boundingBox())!;
      const clock = (await page.getByRole("timer").first().boundingBox())!;
      expect(news.y).toBeGreaterThanOrEqual(48);
      const isClear = news.x + news.width <= clock.x || news.x >= clock.x + clock.width;
      expect(isClear || news.y >= clock.y + clock.height, `the clock at ${width}`).toBe(true);
    }
  });
}

test("a phone's menu leads to the pages, and closes in the usual ways", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 548 });
  await visit(page, "/en/progress");
  const menu = page.getByLabel("Menu", { exact: true });
  const links = page.getByRole("navigation").getByRole("link");
  await expect(links).toHaveCount(0);
  await menu.click();
  await expect(links).toHaveCount(10);
  await expect(links.last()).toBeInViewport({ ratio: 1 });
  await expect(links.last()).toHaveAttribute("aria-current", "page");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(links).toHaveCount(0);
  await menu.click();
  await button(page, "Settings").focus();
  await expect(links).toHaveCount(0);
  await menu.click();
  await links.filter({ hasText: "Lessons" }).click();
  await expect(page).toHaveURL("/en/lessons");
});
