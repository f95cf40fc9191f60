// What the device keeps: old versions, the file, storage that fails, and two tabs.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { chooseFile, downloaded, rows, tree, withoutEngine } from "./support/analysis";
import { expectPlies, moveList, tap } from "./support/board";
import { openSetup } from "./support/home";
import { libraryStore, listed } from "./support/library";
import { exportSample, samples } from "./support/samples";
import { button, expect, expectAccessible, ready, test, visit } from "./support/test";

const THE_MOVE = "/en/endgames?drill=the-move&side=attack";

const banner = (page: Page) => page.locator(".storage-problem:visible");
const games = (page: Page) => page.locator(".game-list li");
const report = (page: Page) => page.locator("div.player-data > [role=status]");
const rating = (page: Page) => page.locator(".puzzle-rating strong");

function stored(page: Page) {
  return page.evaluate(() => Object.fromEntries<string>(Object.entries(localStorage)));
}

async function store(page: Page, entries: Record<string, string>) {
  await page.evaluate((entries) => void Object.assign(localStorage, entries), entries);
}

/** The name, or else the version, of each file in a database, once `put` has been stored there. */
function filesIn(page: Page, name: string, put?: string) {
  return page.evaluate(
    async ({ name, put }) => {
      const answer = <T>(request: IDBRequest<T>) =>
        new Promise<T>((done) => request.addEventListener("success", () => done(request.result)));
      const opening = indexedDB.open(name);
      opening.addEventListener("upgradeneeded", () => opening.result.createObjectStore("files"));
      const files = (await answer(opening)).transaction("files", "readwrite").objectStore("files");
      const revive = (field: string, it: string) => (field === "blob" ? new Blob([it]) : it);
      if (put) files.put(JSON.parse(put, revive), "analysis-file");
      return answer(files.getAll()).then((all) => all.map((it) => it.data?.name ?? it.v));
    },
    { name, put },
  );
}

async function openData(page: Page) {
  await button(page, "Settings").click();
  await page.getByText("Your data", { exact: true }).click();
}

async function importFile(page: Page, content: Buffer) {
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Import data").click();
  await (
    await choosing
  ).setFiles({ name: "data.json", mimeType: "application/json", buffer: content });
}

async function exportedMoves(page: Page) {
  const { entries } = JSON.parse(String((await downloaded(page, "Export data")).bytes));
  return Object.keys(entries).flatMap((key) =>
    key.startsWith("game.") ? [entries[key].data.moves] : [],
  );
}

async function drillMove(page: Page, from: string, to: string) {
  await page.locator(".drill-panel[data-turn='mine']").waitFor();
  await tap(page, from, to);
}

test("all that version 1 stored shows in the pages", async ({ page }) => {
  await visit(page, "/en/");
  for (const { key, text } of samples.filter(({ version }) => version === 1)) {
    if (key === "analysis-file") await filesIn(page, "naname", text);
    else if (key !== "library-collection") await store(page, { [`naname.${key}`]: text });
  }
  await visit(page, "/en/?mode=online");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await openSetup(page);
  await expect(page.getByRole("radio", { name: /Russian/ })).toBeChecked();
  await expect(page.getByLabel("Your name")).toHaveValue("あんな Anna");
  await button(page, "Close").click();
  await expect(games(page)).toHaveText([/Boris/, /Russian/, /Black wins/, /level 4/]);
  await games(page)
    .getByRole("link", { name: /Tama, level 4/ })
    .click();
  await expectPlies(page, 2);

  await visit(page, "/en/analysis");
  await expect(page.getByRole("switch", { name: "Engine" })).not.toBeChecked();
  await page.getByText("Games", { exact: true }).click();
  await expect(rows(page)).toHaveCount(2);
  await button(page, "Open").click();
  await page.getByRole("button", { name: /^Émile/ }).click();
  await expect(tree(page)).toContainText("The usual start.");

  await visit(page, "/en/puzzles");
  await expect(rating(page)).toHaveText("549");
  await expect(page.getByRole("radio", { name: "Retry (2)" })).toBeVisible();
  await expect(page.getByRole("combobox", { name: "Difficulty" })).toHaveValue("harder");
  await visit(page, "/en/endgames?variant=english");
  await expect(page.getByRole("img", { name: /three stars/ })).toHaveCount(1);
  await visit(page, THE_MOVE);
  await expect(page.locator(".drill-panel")).toHaveAttribute("data-plies", "2");
  await visit(page, "/en/openings?view=lines");
  await expect(page.locator(".line-card h2")).toHaveText("Cross");
  await visit(page, "/en/guide/course");
  await expect(page.locator(".course")).toContainText("1 of 10");
  await visit(page, "/en/guide/notation#drill");
  await expect(page.locator(".square-quiz")).toContainText("Your best perfect round");
});

test("the file that was open moves into the library, and its analyses stay with it", async ({
  page,
}) => {
  await withoutEngine(page);
  await visit(page, "/en/");
  const sample = (name: string) => samples.find(({ key }) => key === name)!.text;
  const study = JSON.parse(sample("analysis.my2x2cnoa7xkk4-1"));
  study.data.edited = true;
  study.data.tree.nodes[1].comment = "From last year";
  await store(page, { "naname.analysis.old": JSON.stringify(study) });
  await filesIn(page, "naname", sample("analysis-file"));
  await visit(page, "/en/library");
  await expect(listed(page)).toHaveText([/Dara.*club\.pdn/, /Boris.*club\.pdn.*edited/]);
  await expect.poll(() => filesIn(page, "naname")).toEqual([]);
  await listed(page).last().getByRole("link").click();
  await expect(tree(page)).toContainText("From last year");
  expect((await libraryStore(page)).collections).toEqual(["club.pdn"]);
});

test("a file is imported beside what is here, exported, erased and brought back", async ({
  page,
  context,
}) => {
  await visit(page, "/en/play?mode=device&clock=5+3");
  await tap(page, "11", "15");
  await openData(page);
  const file = readFileSync(exportSample);
  await importFile(page, file.subarray(0, -99));
  await expect(report(page)).toHaveText(
    "The file is damaged, or was cut short. Nothing was changed.",
  );
  await importFile(page, file);
  await expect(report(page)).toHaveText(
    "Imported: 3 games, 2 analyses, 1 online game, progress, settings.",
  );
  await expect(page.getByRole("radio", { name: "Dark" })).toBeChecked();
  await importFile(page, file);
  await expect(report(page)).toHaveText("The file holds nothing new.");
  const { name, bytes } = await downloaded(page, "Export data");
  expect(name).toMatch(/^naname-[\d-]+\.json$/);
  await expect(report(page)).toContainText("Exported: 4 games");
  await expectAccessible(page);

  const other = await context.newPage();
  await visit(other, page.url());
  await store(page, { "another-site": "kept" });
  await context.addCookies([{ name: "lang", value: "en", url: new URL("/", page.url()).href }]);
  for (const database of ["naname", "naname-tables"]) await filesIn(page, database, '{"v":1}');
  await button(page, "Erase everything").click();
  await button(page, "Cancel").click();
  await expect(button(page, "Erase everything")).toBeFocused();
  await button(page, "Erase everything").click();
  await button(page, "Erase").click();
  await button(
    page.getByRole("dialog", { name: "Everything has been erased" }),
    "Go to the home page",
  ).click();
  await expect(other.locator(".error-page")).toContainText("not on this device");
  await page.waitForURL("/en/");
  await ready(page);
  // Neither tab's clock has stored its game on the way out.
  expect(await stored(page)).toEqual({
    "another-site": "kept",
    "naname-erased": expect.any(String),
  });
  expect([await filesIn(page, "naname"), await filesIn(page, "naname-tables")]).toEqual([[], []]);
  expect(await context.cookies()).toEqual([]);

  await openData(page);
  await importFile(page, bytes);
  await expect(games(page)).toHaveCount(5);
});

test("with storage really full, a game plays on and is exported", async ({ page }) => {
  await visit(page, "/en/play?mode=device");
  await tap(page, "11", "15");
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage["filler"] = (localStorage["filler"] ?? "") + "x".repeat(size);
      } catch {
        // Half as much may fit.
      }
    }
  });
  await tap(page, "22", "18");
  await expect(banner(page)).toContainText("no room left");
  await button(banner(page), "Close").click();
  await tap(page, "15", "22");
  await expectPlies(page, 3);
  await expect(banner(page)).toHaveCount(0);
  await openData(page);
  expect(await exportedMoves(page)).toEqual([["11-15", "22-18", "15x22"]]);
});

test("with storage blocked, every page works and says so", async ({ page, context }) => {
  const block = () => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(globalThis, name, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    }
  };
  await context.addInitScript(block);
  await visit(page, "/en/");
  await button(page, "Play").click();
  await tap(page, "11", "15");
  await expectPlies(page, 2);
  await expect(banner(page)).toContainText("not letting Naname save");
  await openData(page);
  expect(await exportedMoves(page)).toEqual([["11-15", expect.any(String)]]);

  await visit(page, "/en/puzzles");
  await button(page, "Show the answer").click();
  await expect(page.getByRole("radio", { name: "Retry (1)" })).toBeVisible();
  await visit(page, `${THE_MOVE}&fen=B:WK26:BK14`);
  await drillMove(page, "14", "18");
  await expect(page.locator(".drill-feedback")).toContainText("Best move.");
  await visit(page, "/en/guide/course");
  await tap(page.locator(".course figure"), "10", "15");
  await expect(page.locator(".course")).toContainText("1 of 10");
  await visit(page, "/en/analysis");
  await chooseFile(page, "two.pdn", "1. 11-15 *\n\n1. 9-14 *");
  await expect(rows(page)).toHaveCount(2);
  await expect(banner(page)).toContainText("could not keep the open file");
});

test("a file opens although IndexedDB never answers", async ({ page }) => {
  await withoutEngine(page);
  await page.addInitScript(() => void (IDBFactory.prototype.open = () => ({}) as never));
  await page.clock.install();
  await visit(page, "/en/analysis");
  await chooseFile(page, "two.pdn", "1. 11-15 *\n\n1. 9-14 *");
  await expect(async () => {
    await page.clock.fastForward(10_000);
    expect(await rows(page).count()).toBe(2);
  }).toPass();
  await expect(banner(page)).toContainText("could not keep the open file");
});

test("damaged data is reported until it is acknowledged, and a later version's data is left alone", async ({
  page,
}) => {
  await withoutEngine(page);
  await visit(page, "/en/");
  const damaged = Object.fromEntries(
    samples.map(({ key, text }) => [`naname.${key}`, text.slice(0, -9)]),
  );
  const game = { variant: "english", fen: "B:W21-32:B1-12", started: 1, updated: 1 };
  await store(page, {
    ...damaged,
    "naname.game.b": JSON.stringify({ v: 1, data: { ...game, moves: ["1-32"] } }),
  });
  for (const [path, shown, own] of [
    ["puzzles", "[role=grid]", "naname.puzzle-standing.english"],
    ["endgames", ".drill-card", "naname.endgames-score.english.double-corner.defend"],
    ["guide/course", ".course", "naname.guide-course"],
    ["analysis", "[role=grid]", "naname.analysis.my2x2ahx79icsg"],
  ] as const) {
    await visit(page, `/en/${path}`);
    await expect(page.locator(shown).first()).toBeVisible();
    await expect(banner(page)).toContainText("could not be read");
    // The settings alone would bring that banner, so see that the page's own damage was found.
    await button(banner(page), "Close").click();
    expect((await stored(page))[own]).not.toBe(damaged[own]);
    await store(page, damaged);
  }
  await visit(page, "/en/");
  await expect(games(page)).toContainText(["The saved game is damaged."]);
  await expect(banner(page)).toContainText("could not be read");
  await button(banner(page), "Close").click();
  await visit(page, "/en/");
  // Until the page has read its storage there is no banner anyway.
  await expect(games(page)).toHaveCount(1);
  await expect(banner(page)).toHaveCount(0);
  expect((await stored(page))["naname-damaged.settings"]).toBe(damaged["naname.settings"]);

  const later = '{"v":99,"data":{"theme":"sepia"}}';
  await page.evaluate(() => localStorage.clear());
  await store(page, { "naname.settings": later });
  await filesIn(page, "naname", later);
  await visit(page, "/en/analysis");
  await expect(banner(page)).toContainText("newer version of Naname");
  await chooseFile(page, "two.pdn", "1. 11-15 *\n\n1. 9-14 *");
  await expect(rows(page)).toHaveCount(2);
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "Dark" }).check();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  expect((await stored(page))["naname.settings"]).toBe(later);
  expect(await filesIn(page, "naname")).toEqual([99]);
});

test.describe("two tabs", () => {
  async function twoTabs(page: Page, path: string, otherPath = path) {
    const other = await page.context().newPage();
    await Promise.all([visit(page, path), visit(other, otherPath)]);
    return other;
  }

  /** Imitates a tab frozen in the background, which gets no events for the other tab's changes. */
  async function deafen(page: Page) {
    await page.addInitScript(() =>
      addEventListener("storage", (event) => event.stopImmediatePropagation()),
    );
  }

  /** Waits until what one tab has written has reached the other's process. */
  async function inStep(one: Page, other: Page) {
    await expect(async () => expect(await stored(other)).toEqual(await stored(one))).toPass();
  }

  test("play one game, and a move on a stale board gives way", async ({ page, context }) => {
    await visit(page, "/en/play?mode=device");
    await tap(page, "11", "15");
    const [follower, stale] = [await context.newPage(), await context.newPage()];
    await deafen(stale);
    await Promise.all([visit(follower, page.url()), visit(stale, page.url())]);
    await tap(follower, "23", "19");
    await expectPlies(page, 2);
    await tap(page, "8", "11");
    await inStep(page, stale);
    await tap(stale, "24", "20");
    for (const tab of [stale, follower, page])
      await expect(moveList(tab)).toHaveText(["11-15", "23-19", "8-11"]);
  });

  test("add up their puzzles, tasks and settings", async ({ page }) => {
    await deafen(page);
    const other = await twoTabs(page, "/en/puzzles?mode=daily", "/en/puzzles");
    await button(other, "Show the answer").click();
    await expect(rating(other)).not.toHaveText("700");
    const lowered = Number(await rating(other).textContent());
    await inStep(other, page);
    await button(page, "Show the answer").click();
    await expect(other.getByRole("radio", { name: "Retry (2)" })).toBeVisible();
    await expect.poll(async () => Number(await rating(other).textContent())).toBeLessThan(lowered);

    for (const tab of [page, other]) await button(tab, "Settings").click();
    await other.getByRole("radio", { name: "Dark" }).check();
    await inStep(other, page);
    await page.getByRole("switch", { name: "Sounds" }).uncheck();
    await expect(other.getByRole("switch", { name: "Sounds" })).not.toBeChecked();
    await expect(other.getByRole("radio", { name: "Dark" })).toBeChecked();

    await Promise.all([visit(page, "/en/guide/course"), visit(other, "/en/guide/course")]);
    await tap(other.locator(".course figure"), "10", "15");
    await expect(other.locator(".course")).toContainText("1 of 10");
    await inStep(other, page);
    await page.locator(".course-steps button").nth(1).click();
    await tap(page.locator(".course figure"), "15", "24");
    await expect(other.locator(".course")).toContainText("2 of 10");
  });

  test("keep a drill's positions apart, and share the same one", async ({ page }) => {
    const plies = (tab: Page) =>
      expect(tab.locator(".drill-panel")).toHaveAttribute("data-plies", "2");
    const first = `${THE_MOVE}&fen=B:WK26:BK14`;
    const other = await twoTabs(page, first, `${THE_MOVE}&fen=B:WK7:BK19`);
    await drillMove(page, "14", "18");
    await drillMove(other, "19", "15");
    await Promise.all([plies(page), plies(other)]);
    await visit(other, first);
    await plies(other);
    await button(other, "Hint").click();
    const hint = /(\d+)[-x](\d+)/.exec((await other.locator("[data-tone=hint] p").textContent())!)!;
    await drillMove(other, hint[1]!, hint[2]!);
    await expect(page.locator(".drill-panel")).toHaveAttribute("data-plies", "4");
    await page.goto(`${THE_MOVE}&fen=B:WK7:BK19`);
    await plies(page);
  });

  test("edit one analysis, and each keeps its own collection", async ({ page }) => {
    await withoutEngine(page);
    await visit(page, "/en/analysis");
    await tap(page, "11", "15");
    const other = await page.context().newPage();
    await visit(other, page.url());
    await tap(other, "23", "19");
    await expect(tree(page)).toContainText("23-19");
    // It would go back to before the other tab's move.
    await expect(button(page, "Undo")).toBeDisabled();
    await tap(page, "8", "11");
    await expect(tree(other)).toHaveText("1. 11-1523-192. 8-11");

    for (const [tab, name] of [
      [page, "one.pdn"],
      [other, "other.pdn"],
    ] as const) {
      await chooseFile(tab, name, `[Event "${name}"] 1. 11-15 *\n\n1. 9-14 *`);
      await expect(rows(tab).first()).toContainText(name);
    }
    await page.reload();
    await expect(rows(page).first()).toContainText("one.pdn");
  });
});
