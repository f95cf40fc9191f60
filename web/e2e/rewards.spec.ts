// What is earned in practice is celebrated when it happens, and not again after a reload.
import type { Page } from "@playwright/test";
import { expectPlies, typeMove } from "./support/board";
import { PUZZLE_LINK, stored } from "./support/practice";
import { button, expect, test, visit } from "./support/test";

test.use({ contextOptions: { reducedMotion: "no-preference" } });

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const seen: string[] = [];
    Object.assign(window, { seen });
    new MutationObserver((changes) => {
      for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes]))
        if (node instanceof Element && node.matches(".celebration")) seen.push(node.classList[1]!);
    }).observe(document, { childList: true, subtree: true });
  }),
);

async function expectOnce(page: Page, kind: string, result: string) {
  await expect.poll(() => page.evaluate("seen")).toEqual([`celebration-${kind}`]);
  await page.reload();
  await page.locator(result).waitFor();
  // Longer than the pause before a celebration.
  await page.waitForTimeout(1000);
  expect(await page.evaluate("seen")).toEqual([]);
}

test("a solved puzzle", async ({ page }) => {
  await visit(page, `/en/${PUZZLE_LINK}`);
  await expectPlies(page, 1);
  await typeMove(page, "23-18");
  await expectPlies(page, 3);
  await typeMove(page, "27x11");
  await expectOnce(page, "solved", "[data-stage=solved] .board");
});

test("a drill whose goal is met", async ({ page }) => {
  await visit(page, "/en/endgames?drill=double-corner&side=defend&fen=W:WK6:BK15");
  await page.locator("[data-turn=mine]").waitFor();
  await typeMove(page, "6-1");
  await expectOnce(page, "solved", "[data-tone=done]");
});

test("a finished lesson", async ({ page }) => {
  await visit(page, "/en/lessons?lesson=two-for-one&step=3&moves=14-18+23x14+16x30");
  await button(page, "Next").click();
  await expectOnce(page, "win", ".poster-reward");
});

test("a finished day", async ({ page }) => {
  await visit(page, "/en/daily");
  await expectPlies(page, 1);
  const data = { ...(await stored(page, "daily-session")), at: 5 };
  await page.evaluate(
    (text) => (localStorage["naname.daily-session"] = text),
    JSON.stringify({ v: 1, data }),
  );
  await page.reload();
  await button(page, "Skip it today").click();
  await expectOnce(page, "win", ".poster-reward");
});

test("a best run", async ({ page }) => {
  await visit(page, "/en/run");
  await button(page, "Start").click();
  await expectPlies(page, 1);
  const [{ moves }] = (await stored(page, "puzzle-run")).puzzles;
  for (let ply = 1; ply < moves.length; ply += 2) {
    await expectPlies(page, ply);
    await typeMove(page, moves[ply]);
  }
  await button(page, "End the run").click();
  await expectOnce(page, "win", ".poster-reward");
});
