// Walks each page at random, and checks that no reload, Back, double tap or change of language
// takes away what the player had. WALK_SEED chooses the walk, and WALK_STEPS its length.
import type { Page } from "@playwright/test";
import { chooseFile, rows, withoutEngine } from "./support/analysis";
import { expectPlies, tap } from "./support/board";
import { importFile, listed } from "./support/library";
import { expect, test, visit } from "./support/test";
import { playMove, seeded, Walker } from "./walk/walker";

const SEED = Number(process.env["WALK_SEED"] ?? 1);
const STEPS = Number(process.env["WALK_STEPS"] ?? 4);

if (![SEED, STEPS].every((number) => Number.isInteger(number) && number > 0))
  throw new Error("WALK_SEED and WALK_STEPS must be whole numbers above 0");

test.use({ viewport: { width: 375, height: 548 }, hasTouch: true, actionTimeout: 60_000 });
test.describe.configure({ timeout: 120_000 + STEPS * 20_000 });

/**
 * Seeds the page's `Math.random`, differently at each load, so that a position wrongly drawn again
 * is noticed.
 */
async function seedPage(page: Page) {
  await page.addInitScript(`{
    window.name = String(Number(window.name) + 1);
    const random = (${String(seeded)})(${SEED} * 100000 + Number(window.name));
    Math.random = () => random(2 ** 30) / 2 ** 30;
    const fill = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) => array.length === 1 ? array.fill(random(2 ** 30)) : fill(array);
  }`);
}

test.beforeEach(async ({ page }) => {
  await seedPage(page);
  await withoutEngine(page);
});

const WALKS: [name: string, path: string, area?: string][] = [
  ["the home page", "/en/?variant=russian"],
  ["a game against the computer", "/en/play?side=second&level=1"],
  ["a game on one device", "/ja/play?mode=device&variant=russian&clock=15+10"],
  ["the guide's course", "/en/guide/course", ".course"],
  ["the guide's quiz", "/ja/guide/notation#drill", ".square-quiz"],
  ["the puzzles", "/ja/puzzles"],
  ["a lesson", "/ja/lessons?lesson=two-for-one&step=2"],
  ["an endgame drill", "/en/endgames?drill=two-kings&side=defend"],
  ["the analysis board", "/ja/analysis?moves=11-15+23-19+8-11"],
  ["a review", "/en/review?side=black&moves=11-15+22-18+15x22+25x18+10-15+24-19"],
  ["the progress page", "/ja/progress"],
  ["the daily practice", "/ja/daily"],
  ["a run of puzzles", "/en/run"],
  ["the worksheet", "/ja/print"],
  ["an opening", "/ja/openings?variant=russian&opening=c3-d4+b6-a5"],
];

for (const [index, [name, path, area = "main"]] of WALKS.entries()) {
  test(`a walk through ${name} loses nothing (seed ${SEED})`, async ({ page }) => {
    if (name === "the home page" || name === "the progress page") {
      await visit(page, "/en/play?mode=device");
      await tap(page, "11", "15");
    }
    await visit(page, path);
    if (name === "a run of puzzles") await page.locator(".button-primary").click();
    const walker = new Walker(page, seeded(SEED * 100 + index), area);
    for (let step = 0; step < STEPS; step++) await walker.step();
  });
}

test(`a walk through a file of games loses nothing (seed ${SEED})`, async ({ page }) => {
  const lines = ["11-15 23-19 8-11", "11-15 22-18 15x22", "9-14 {Quiet.} 22-18 (22-17) 5-9"];
  const games = lines.map((moves, at) => `[Event "Round ${at}"] [GameType "21"] ${moves} 1-0\n`);
  await visit(page, "/en/analysis");
  await chooseFile(page, "match.pdn", games.join(""));
  await expect(rows(page)).toHaveCount(3);
  const walker = new Walker(page, seeded(SEED * 100 + WALKS.length + 1), "main");
  for (let step = 0; step < STEPS; step++) await walker.step();
});

test(`a walk through the library loses nothing (seed ${SEED})`, async ({ page }) => {
  const games = ["11-15 23-19", "9-14 {Quiet.} 22-18", "11-15 23-19"];
  await visit(page, "/en/library");
  await importFile(page, "match.pdn", games.map((it) => `[GameType "21"] ${it} 1-0\n`).join(""));
  await expect(listed(page)).toHaveCount(3);
  const walker = new Walker(page, seeded(SEED * 100 + WALKS.length + 2), ".library-columns");
  for (let step = 0; step < STEPS; step++) await walker.step();
});

test(`a walk through an online game loses nothing (seed ${SEED})`, async ({ page, browser }) => {
  const random = seeded(SEED * 100 + WALKS.length);
  const other = await browser.newPage();
  const walker = new Walker(page, random, "main");
  const startOnlineGame = async () => {
    const created = await page.request.post("/api/games", { data: { side: "black" } });
    const { id, token } = await created.json();
    await visit(page, `/g/${id}#seat=${token}`);
    await visit(other, `/g/${id}`);
    await other.locator(".lobby .button-primary").click();
    await expectPlies(page, 0);
  };
  await startOnlineGame();
  for (let step = 0; step < STEPS; step++) {
    await walker.step();
    if ((await page.locator(".result").count()) > 0) {
      await startOnlineGame();
      continue;
    }
    // The opponent has the same game, and answers if it is their turn.
    const plies = await page.locator(".move-list button").count();
    await expectPlies(other, plies);
    if (plies % 2 === 0) continue;
    await expect(other.locator(".grabbable").first()).toBeAttached();
    await playMove(random, other.locator(".board"));
    await expectPlies(page, plies + 1);
  }
  await other.context().close();
});
