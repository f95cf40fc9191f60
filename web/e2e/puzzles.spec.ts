import type { Locator, Page } from "@playwright/test";
import { expectPlies, rules, square, tap, typeMove } from "./support/board";
import { PUZZLE_LINK as LINK } from "./support/practice";
import { button, expect, expectAccessible, test, visit } from "./support/test";

const feedback = (page: Page) => page.locator(".puzzle-feedback");
const rating = (page: Page) => page.locator(".puzzle-rating strong");
const linkOf = (page: Page) => page.locator(".copyable input");

/** Collects the puzzles of every pack that the page fetches. */
function watchPacks(page: Page) {
  const packs: Promise<{ puzzles: { fen: string; moves: string; themes: string[] }[] }>[] = [];
  page.on("response", (response) => {
    if (response.url().endsWith(".json"))
      packs.push(response.json().catch(() => ({ puzzles: [] })));
  });
  return packs;
}

/** The puzzle on the board, which is found in the packs by the squares that its pieces stand on. */
async function shownPuzzle(page: Page, packs: ReturnType<typeof watchPacks>, variant: string) {
  await expect(page.locator(".puzzle")).toHaveAttribute("data-stage", "solving");
  await expectPlies(page, 1);
  const occupied = await page
    .locator("[data-square]")
    .evaluateAll((cells) =>
      cells
        .filter((cell) => /man|king/.test(cell.ariaLabel!))
        .map((cell) => cell.dataset["square"]),
    );
  for (const { fen, moves, themes } of (await Promise.all(packs)).flatMap((it) => it.puzzles)) {
    const { pieces, routes } = rules.position(
      variant,
      rules.replay(variant, fen, moves.split(" ", 1)).routes[0]!.after,
    );
    if (pieces.length === occupied.length && pieces.every((it) => occupied.includes(it.square))) {
      const line = moves.split(" ");
      return { line, themes, wrong: routes.find((route) => route.text !== line[1])!.full };
    }
  }
  throw new Error("the board shows no puzzle of the packs");
}

async function solve(page: Page, line: string[]) {
  for (let ply = 1; ply < line.length; ply += 2) {
    await expectPlies(page, ply);
    await typeMove(page, line[ply]!);
  }
  await expect(feedback(page)).toContainText("Solved!");
}

test("a solved puzzle raises the rating, and a failed one lowers it and comes back", async ({
  page,
}) => {
  const packs = watchPacks(page);
  await visit(page, "/en/");
  await page.getByRole("navigation").getByRole("link", { name: "Puzzles" }).click();
  const first = await shownPuzzle(page, packs, "english");
  expect(packs).toHaveLength(1);
  await expect(rating(page)).toHaveText("700");
  await solve(page, first.line);
  const raised = Number(await rating(page).textContent());
  expect(raised).toBeGreaterThan(700);
  await expect(page.locator("#announcer")).toContainText(`Your rating is now ${raised}.`);

  await button(page, "Next puzzle").press("Enter");
  const second = await shownPuzzle(page, packs, "english");
  await expect(page.locator("[data-square]:focus")).toHaveCount(1);
  const link = await linkOf(page).inputValue();
  await page.reload();
  await expect(linkOf(page)).toHaveValue(link);
  await expectPlies(page, 1);
  await typeMove(page, second.wrong);
  await expect(feedback(page)).toContainText("They reply");
  const lowered = await rating(page).textContent();
  expect(Number(lowered)).toBeLessThan(raised);

  await page.getByRole("radio", { name: "Retry (1)" }).check();
  await expect(page.getByRole("heading", { name: "Retry" })).toBeVisible();
  await solve(page, second.line);
  await expect(rating(page)).toHaveText(lowered!);
  await button(page, "Next puzzle").click();
  await expect(page.getByRole("heading", { name: "Nothing to try again" })).toBeVisible();
});

test("a puzzle is failed, tried again and solved by keyboard alone, and all of it is said", async ({
  page,
}) => {
  const said = (...parts: string[]) => expect(page.locator("#announcer p")).toContainText(parts);
  const press = async (keys: string) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  const tabTo = async (target: Locator, key = "Tab") => {
    const isThere = () => target.evaluate((element) => element.matches(":focus-within"));
    for (let stops = 0; stops < 20 && !(await isThere()); stops++) await press(key);
    expect(await isThere()).toBe(true);
  };
  await visit(page, `/en/${LINK}`);
  await said("You are White.", "9 to 14", "Black men: 1, 2, 4, 5, 6, 10, 14, 15.");
  await tabTo(page.getByRole("grid"));
  await expect(square(page, "21")).toBeFocused();
  await press("ArrowRight Enter KeyE Enter");
  await said("They reply 15x22. You lose one", "Black jumps from 15 to 22, taking");
  await tabTo(button(page, "Try again"));
  await press("Enter Shift+Tab");
  await said("The board is back to where it was before your move.");
  await expect(square(page, "18")).toBeFocused();
  await press("KeyC Enter KeyQ Enter");
  await said("23 to 18", "That’s the move!", "Black jumps from 14 to 23, taking");
  await tabTo(page.locator(".move-input"));
  await page.keyboard.type("27x11\n");
  await said("White jumps from 27 to 11, taking 2", "Solved! You give one");

  // The board goes and comes with the mode, and the keyboard stays on the choice.
  await tabTo(page.getByRole("radio", { name: "For you" }));
  await press("ArrowLeft");
  await expect(page.getByRole("heading", { name: "Retry" })).toBeVisible();
  await tabTo(page.locator(".move-input input"), "Shift+Tab");
  for (const [ply, move] of [
    [1, "23-18"],
    [3, "27x11"],
  ] as const) {
    await expectPlies(page, ply);
    await page.keyboard.type(`${move}\n`);
  }
  await tabTo(page.getByRole("radio", { name: "Retry (0)" }));
  await press("ArrowRight");
  await expect(page.getByRole("heading", { name: "Retry" })).toBeHidden();
  await press("ArrowLeft");
  await expect(page.getByRole("heading", { name: "Nothing to try again" })).toBeVisible();
  await expect(page.getByRole("radio", { name: "Retry (0)" })).toBeFocused();
});

test("on a phone in Japanese, a link needs no pack, and a wrong move is refuted", async ({
  page,
}) => {
  const packs = watchPacks(page);
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page, `/ja/${LINK}`);
  await expectPlies(page, 1);
  await expect(button(page, "答えを見る")).toBeInViewport({ ratio: 1 });
  await tap(page, "22", "18");
  await expect(feedback(page)).toContainText("15x22 と応じられます。1個をただで取られます。");
  await expectPlies(page, 3);
  await page.locator(".layout-more").click();
  await page.locator(".move-list").getByRole("button", { name: "22-18" }).click();
  await expectPlies(page, 2);
  await page.keyboard.press("ArrowLeft");
  await expectPlies(page, 1);
  await button(page, "指し直す").click();
  await button(page, "ヒント").click();
  await expect(feedback(page)).toContainText("23 の駒");
  await tap(page, "23", "18");
  await expectPlies(page, 3);
  await tap(page, "27", "11");
  await expect(feedback(page)).toContainText("正解！1個を取らせて2個を取る手順です。");
  await expect(page.locator(".puzzle-facts")).toContainText("1個捨てて2個取る");
  await expect(page.getByRole("link", { name: "レッスン：1個捨てて2個取る" })).toHaveAttribute(
    "href",
    "/ja/lessons?variant=english&topic=two_for_one",
  );
  await expect(rating(page)).toHaveText("700");
  expect(packs).toEqual([]);
  await expectAccessible(page);

  await page.getByRole("link", { name: "検討する" }).click();
  await expect(square(page, "11")).toHaveAccessibleName(/マン/);
});

test("a theme narrows the puzzles, and a hint leaves the rating alone", async ({ page }) => {
  const packs = watchPacks(page);
  await visit(page, "/en/puzzles?variant=international&theme=majority_rule&mode=rated");
  const { line, themes } = await shownPuzzle(page, packs, "international");
  expect(themes).toContain("majority_rule");
  await button(page, "Hint").click();
  await button(page, "Hint").click();
  await expect(feedback(page)).toContainText(`Play ${line[1]}.`);
  await solve(page, line);
  await expect(rating(page)).toHaveText("700");
  await expect(page.getByRole("radio", { name: "Retry (1)" })).toBeVisible();

  await page.getByRole("combobox", { name: "Rules" }).selectOption("English");
  await expect(page).toHaveURL("/en/puzzles?variant=english");
  await expect(page.getByRole("combobox", { name: "Theme" })).not.toContainText("Majority");
});

test("the daily puzzle lasts a day, and counts once", async ({ page }) => {
  await page.clock.setFixedTime("2027-03-01T09:00");
  await visit(page, "/en/puzzles?mode=daily&variant=russian");
  const link = await linkOf(page).inputValue();
  await button(page, "Show the answer").click();
  await expect(feedback(page)).toContainText("This is the answer.");
  await expect(rating(page)).not.toHaveText("700");
  const lowered = await rating(page).textContent();

  await page.reload();
  await expect(linkOf(page)).toHaveValue(link);
  await expect(feedback(page)).toContainText("This is the answer.");
  await expect(rating(page)).toHaveText(lowered!);

  await page.clock.setFixedTime("2027-03-02T09:00");
  await page.reload();
  await expect(linkOf(page)).not.toHaveValue(link);
});

test("a missed shot that version 1 stored comes up among the others, and damaged ones do not", async ({
  page,
}) => {
  const shot = {
    variant: "english",
    fen: "W:W21,22,23,27,28,29,30,32:B1,2,4,5,6,10,14,15",
    line: ["23-18", "14x23", "27x11", "10-14"],
  };
  const stored = {
    "naname.missed-shots": [{ ...shot, line: ["1-32"] }, shot],
    "naname.puzzle-standing.english": { rating: 900, rated: 2, tried: 2, seen: [] },
  };
  await page.addInitScript((entries) => {
    for (const [key, data] of entries) localStorage[key] ??= JSON.stringify({ v: 1, data });
  }, Object.entries(stored));
  await visit(page, "/en/puzzles");
  await expect(page.getByRole("heading", { name: "Your game" })).toBeVisible();
  await typeMove(page, "22-18");
  await expect(feedback(page)).toContainText("They reply");
  await page.getByRole("radio", { name: "Retry (1)" }).check();
  await expectPlies(page, 0);
  await typeMove(page, shot.line[0]!);
  await expectPlies(page, 2);
  await typeMove(page, shot.line[2]!);
  await expect(page.locator("#announcer p")).toContainText(["from 10 to 14", "Solved!"]);
  await expect(page.getByRole("radio", { name: "Retry (0)" })).toBeVisible();
  await expect(rating(page)).toHaveText("900");
});

test("a cut link and a lost connection are explained", async ({ page }) => {
  await visit(page, `/en/${LINK.slice(0, -9)}`);
  await expect(page.locator(".error-page")).toContainText("may have been cut short");

  await page.route("**/*.json", (route) => route.abort(), { times: 1 });
  await page.route("**/worker-*.js", (route) => route.abort());
  const packs = watchPacks(page);
  await visit(page, "/en/puzzles");
  await expect(
    page.getByRole("heading", { name: "The puzzles could not be loaded" }),
  ).toBeVisible();
  await button(page, "Try again").click();
  const { wrong } = await shownPuzzle(page, packs, "english");
  await typeMove(page, wrong);
  await expect(page.locator(".engine-notice")).toBeVisible();
  await expect(feedback(page)).toHaveText(/is not it\.$/);
  await page.unroute("**/worker-*.js");
  await expect(feedback(page)).toContainText("They reply", { timeout: 60_000 });
});

test("a hint outlives a reload and its tab, and the puzzle is not rated", async ({ context }) => {
  let page = await context.newPage();
  const packs = watchPacks(page);
  await visit(page, "/en/puzzles");
  const { line } = await shownPuzzle(page, packs, "english");
  await button(page, "Hint").click();
  await button(page, "Hint").click();
  await page.reload();
  await expect(feedback(page)).toContainText(`Play ${line[1]}.`);
  await page.close();
  page = await context.newPage();
  await visit(page, "/en/puzzles");
  await solve(page, line);
  await expect(rating(page)).toHaveText("700");
  await expect(page.locator(".puzzle-facts")).toContainText("A hint leaves your rating as it is.");
});

test("a hint taken through the puzzle's link counts too", async ({ page, context }) => {
  const packs = watchPacks(page);
  await visit(page, "/en/puzzles");
  const { line } = await shownPuzzle(page, packs, "english");
  const other = await context.newPage();
  await visit(other, await linkOf(page).inputValue());
  await button(other, "Hint").click();
  await page.waitForFunction(() => "naname.puzzle-attempts" in localStorage);
  await solve(page, line);
  await expect(rating(page)).toHaveText("700");
});

test("a failed puzzle is still there after the analysis and in the other language", async ({
  page,
}) => {
  const packs = watchPacks(page);
  await visit(page, "/en/puzzles");
  const { wrong } = await shownPuzzle(page, packs, "english");
  const link = await linkOf(page).inputValue();
  await typeMove(page, wrong);
  await expect(feedback(page)).toContainText("They reply");
  const lowered = await page.locator(".puzzle-rating span").textContent();
  await page.reload();
  await expect(feedback(page)).toContainText("They reply");
  await button(page, "Show the answer").click();
  await page.getByRole("link", { name: "Analyse" }).click();
  await page.waitForURL(/analysis/);
  await page.goBack();
  await expect(feedback(page)).toContainText("This is the answer.");
  await page.locator("a.language").click();
  await expect(linkOf(page)).toHaveValue(link.replace("/en/", "/ja/"));
  await expect(page.locator(".puzzle")).toHaveAttribute("data-stage", "shown");
  await expect(page.locator(".puzzle-rating span")).toHaveText(lowered!);
});

test("today's puzzle stays solved in a new tab", async ({ page, context }) => {
  await context.clock.setFixedTime("2027-03-01T09:00");
  const packs = watchPacks(page);
  await visit(page, "/en/puzzles?mode=daily");
  await solve(page, (await shownPuzzle(page, packs, "english")).line);
  const other = await context.newPage();
  await visit(other, "/en/puzzles?mode=daily");
  await expect(feedback(other)).toContainText("Solved!");
});

test("a failure at the lowest rating shows no gain", async ({ page }) => {
  await page.addInitScript(() => {
    const data = { rating: 300, rated: 9, tried: 9, seen: [] };
    localStorage["naname.puzzle-standing.english"] ??= JSON.stringify({ v: 1, data });
  });
  await visit(page, "/en/puzzles");
  await button(page, "Show the answer").click();
  await expect(feedback(page)).toContainText("This is the answer.");
  await expect(page.locator(".puzzle-rating")).toHaveText("Rating300");
});

test("a flipped board stays so through a reload, and the next puzzle faces the player", async ({
  page,
}) => {
  const first = page.locator("[data-square]").first();
  await visit(page, `/en/${LINK}`);
  await expect(first).toHaveAttribute("data-square", "1");
  await button(page, "Flip the board").click();
  await page.reload();
  await expect(first).toHaveAttribute("data-square", "32");
  await button(page, "Show the answer").click();
  await button(page, "Next puzzle").press("Enter");
  await expect(feedback(page)).toContainText("You are");
  const isWhite = (await feedback(page).textContent())!.includes("White");
  await expect(first).toHaveAttribute("data-square", isWhite ? "1" : "32");
});
