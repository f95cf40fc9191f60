// The library: importing, searching and exporting, the player's own games, and imports that fail.
import type { Page } from "@playwright/test";
import { currentMove, downloaded, rows, tree, withoutEngine } from "./support/analysis";
import { fenAfter, importFile, libraryStore, listed, numbers } from "./support/library";
import { samples } from "./support/samples";
import { button, expect, expectAccessible, ready, test, visit } from "./support/test";

const game = (black: string, white: string, date: string, result: string, moves: string) =>
  `[Event "Cup ${date.slice(0, 4)}"] [Date "${date}"] [Black "${black}"] [White "${white}"]
[Result "${result}"] [GameType "21"]\n${moves} *\n\n`;

const CLUB =
  game("Émile", "Chen", "1998.04.02", "1-0", "1. 11-15 23-19 2. 9-14") +
  game("Boris", "Émile", "1950.??.??", "1-0", "1. 9-14 23-19 2. 11-15 22-17") +
  game("Emile", "Chen", "1998.04.02", "1-0", "1. 11-15 {Usual.} 23-19 (22-18) 2. 9-14") +
  game("Chen", "Dara", "2004.11.30", "1/2-1/2", "1. 9-13 22-18");

/** Several batches, which take long enough to be stopped. */
const LARGE = game("A", "B", "2000", "1-0", "1. 11-15 23-19 2. 9-14").repeat(60_000);

const select = (page: Page, name: string) => page.getByRole("combobox", { name, exact: true });

async function comment(page: Page, text: string) {
  await button(page, "Comment").click();
  await page.keyboard.insertText(text);
  await expect(tree(page)).toContainText(text);
}

async function exported(page: Page, label: string) {
  return String((await downloaded(page, label)).bytes).replace(/\s+/g, " ");
}

test.beforeEach(async ({ page }) => {
  await withoutEngine(page);
  await visit(page, "/en/library");
});

test("a collection is searched, edited, cleared of duplicates and exported", async ({ page }) => {
  await importFile(page, "club.pdn", CLUB);
  await expect(listed(page).last()).toContainText(/Chen\s+Dara.*Cup 2004.*Edinburgh/);
  await page.getByText("More filters").click();
  await page.getByLabel("Player", { exact: true }).fill("emile");
  await select(page, "Result").selectOption("The player lost");
  await expect(numbers(page)).toHaveText(["2"]);
  await button(page, "Clear the search").click();
  await select(page, "Opening").selectOption("Edinburgh");
  await expect(numbers(page)).toHaveText(["4"]);
  await select(page, "Opening").selectOption("Any");
  for (const square of ["21", "45", "a1"]) {
    await page.getByLabel("Position (FEN)").fill(`W:W${square},${square}:B1`);
    await expect(page.getByRole("search")).toContainText(`lists square ${square} twice`);
  }
  await page.getByLabel("Position (FEN)").fill(fenAfter("english", "11-15 23-19 9-14"));
  await select(page, "Order").selectOption("Oldest first");
  await expect(numbers(page)).toHaveText(["2", "1", "3"]);
  await expectAccessible(page);

  await listed(page).first().getByRole("link").click();
  await expect(currentMove(page)).toHaveText("2. 11-15");
  await comment(page, "By another order.");
  await page.goBack();
  await expect(numbers(page)).toHaveText(["2", "1", "3"]);
  await expect(listed(page).first()).toContainText("edited");

  await select(page, "Show only").selectOption("duplicates");
  await expect(listed(page)).toHaveText([/with notes/, /Duplicate/]);
  await button(page, "Remove 1 duplicate").click();
  await button(page, "Remove").click();
  await button(page, "Show all games").click();
  await page.reload();
  await expect(numbers(page)).toHaveText(["2", "3", "4"]);
  expect(await exported(page, "Export 3 games")).toMatch(
    /^\[Event "Cup 1950".*11-15 \{By another order\.\}.*\{Usual\.\}.*\(1\.\.\. 22-18\).*9-13 22-18 \* $/,
  );
  await page.getByRole("checkbox", { name: "Select game 4" }).check();
  expect(await exported(page, "Export 1 selected")).toMatch(/^\[Event "Cup 2004"[^*]*\* $/);

  await page.getByRole("link", { name: "Explorer" }).click();
  await expect(page.locator(".explorer tbody tr")).toHaveText([/^9-131/, /^9-141/, /^11-151/]);
  await page.goBack();
  await listed(page).first().getByRole("link").click();
  await expect(button(page, "Previous game")).toBeDisabled();
  await page.goBack();
  await button(page, "Bring back").click();
  await expect(listed(page)).toHaveCount(4);
});

test("my games come from every mode, count as one side, and keep their notes", async ({ page }) => {
  const { data: seat } = JSON.parse(samples.find(({ key }) => key.startsWith("seat.t7b"))!.text);
  const line = { variant: "english", fen: "B:W21-32:B1-12" };
  const online = (moves: string[], status: string, reason: string | null) => {
    const tournament = { id: "t", name: "Club night", round: 2 };
    const details = { ...seat.game.details, offers: [], tournament };
    const seen = { ...seat.game, ...line, moves, status, reason, details };
    return { v: 2, data: { token: "t", side: "white", updated: 3e11, game: seen } };
  };
  const local = (started: number, moves: string[], computer?: object) => ({
    v: 4,
    data: { ...line, moves, computer, started, updated: started },
  });
  const stored = {
    "game.a": local(1e11, ["11-15", "23-19"], { side: "black", level: 3, seed: 1 }),
    "game.b": local(2e11, ["9-13"]),
    "game.damaged": local(2e11, ["1-32"]),
    "seat.over": online(["9-14", "22-18"], "white", "resignation"),
    "seat.live": online(["10-14", "22-18"], "playing", null),
  };
  await page.route("**/api/**", (route) => route.abort());
  await page.evaluate((stored) => {
    for (const [key, it] of Object.entries(stored))
      localStorage[`naname.${key}`] = JSON.stringify(it);
  }, stored);
  await page.reload();
  await expect(listed(page)).toHaveText([/White wins · Club night/, /Same device/, /You.*level 3/]);
  await listed(page).last().getByRole("link").click();
  await comment(page, "My first game.");

  await button(page, "Explorer").click();
  await button(page, "Go to the start").click();
  await select(page, "Collection").selectOption("My games as White");
  await expect(page.locator(".explorer tbody tr")).toHaveText([/^9-141100%/]);
  await button(page, "Open").click();
  await button(page.getByRole("dialog"), "My games").click();
  await expect(rows(page)).toHaveCount(3);
  await rows(page).nth(1).click();
  await expect(tree(page)).toHaveText("1. 9-13");

  // The computer has another name in Japanese, and the notes still belong to the game.
  await visit(page, "/ja/library?only=edited");
  await expect(listed(page)).toHaveCount(1);
  expect(await exported(page, "1局を書き出す")).toMatch(/Date "1973.*23-19 \{My first game\.\}/);
});

test("an import that is cancelled, interrupted or out of space changes nothing", async ({
  page,
  context,
}) => {
  const before = { collections: ["club.pdn"], pending: [], owners: 1 };
  const underWay = async () => {
    await importFile(page, "large.pdn", LARGE);
    await expect.poll(() => libraryStore(page), { intervals: [20] }).toMatchObject({ owners: 2 });
  };
  await importFile(page, "club.pdn", CLUB);
  await expect(listed(page)).toHaveCount(4);
  await underWay();
  await button(page, "Cancel").dispatchEvent("click");
  await expect(page.getByRole("alert")).toContainText("was cancelled");
  expect(await libraryStore(page)).toEqual(before);

  page.on("dialog", (dialog) => void dialog.accept());
  await underWay();
  await page.reload();
  await ready(page);
  await expect(page.getByRole("alert")).toContainText("reloaded while importing large.pdn");
  expect(await libraryStore(page)).toEqual(before);
  await expect(listed(page)).toHaveCount(4);

  // Chromium remembers for a while how much room an origin has, so this takes a new profile.
  const small = await (await context.browser()!.newContext()).newPage();
  const origin = new URL(page.url()).origin;
  const devTools = await small.context().newCDPSession(small);
  await devTools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 300_000 });
  await visit(small, page.url().split("?")[0]!);
  await importFile(small, "large.pdn", LARGE);
  await expect(small.getByRole("alert")).toContainText("no room for these games");
  expect(await libraryStore(small)).toEqual({ collections: [], pending: [], owners: 0 });
  await small.context().close();
});

test("two tabs share the library, and erasing everything empties it", async ({ page, context }) => {
  const other = await context.newPage();
  await visit(other, "/en/library");
  const file = CLUB.repeat(1500);
  await Promise.all([page, other].map((tab) => importFile(tab, "club.pdn", file)));
  for (const tab of [page, other])
    await expect(tab.locator(".library-total")).toHaveText("6,000 found");
  await expect
    .poll(() => libraryStore(page))
    .toEqual({ collections: ["club.pdn"], pending: [], owners: 1 });

  // The last game is in the second batch.
  await page.getByRole("searchbox").fill("#6000");
  await expect(numbers(page)).toHaveText(["6000"]);
  expect(await exported(page, "Export 1 game")).toContain("9-13 22-18");

  await button(other, "Rename").click();
  await other.getByLabel("Name", { exact: true }).fill("<b>Club</b>");
  await button(other, "Save the name").click();
  await expect(page.getByRole("heading", { level: 2 })).toContainText("<b>Club</b>");
  await importFile(other, "second.pdn", CLUB);
  await expect(other.getByRole("heading", { level: 2 })).toContainText("second.pdn");
  await button(page, "Delete").click();
  await button(page.getByRole("dialog"), "Delete").click();
  await expect(other.locator(".library-collections li")).toHaveText([/All/, /My/, /second/]);
  expect(await libraryStore(page)).toEqual({ collections: ["second.pdn"], pending: [], owners: 1 });

  await button(page, "Settings").click();
  await page.getByText("Your data", { exact: true }).click();
  await button(page, "Erase everything").click();
  await button(page, "Erase").click();
  await expect(other.locator(".library-collections li")).toHaveText(["My games"]);
  expect(await libraryStore(other)).toEqual({ collections: [], pending: [], owners: 0 });
});
