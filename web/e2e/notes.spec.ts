// The analysis board neither changes a game that is only looked at, nor loses the player's work.
import type { Page } from "@playwright/test";
import { chooseFile, currentMove, expectBoard, paste, readBack, rows } from "./support/analysis";
import { tree, withoutEngine } from "./support/analysis";
import { tap } from "./support/board";
import { samples } from "./support/samples";
import { button, expect, expectAccessible, ready, test, visit } from "./support/test";

const game = (event: string, moves: string) =>
  `[Event "${event}"] [GameType "21"] [Black "Anna"] [White "Boris"] [Result "1-0"]\n${moves} *\n\n`;

const MATCH =
  game("Round 1", "1. 11-15 23-19 2. 8-11") +
  game("Round 2", "1. 9-14 22-18 2. 5-9") +
  game("Round 3", "1. 9-14 22-17");

const FIRST_GAME = "Round 11. 11-1523-192. 8-11Black wins";

const editedRows = (page: Page) => rows(page).filter({ hasText: "edited" }).locator(".row-number");

async function comment(page: Page, move: string, text: string) {
  await tree(page).getByText(move).first().click();
  await button(page, "Comment").click();
  await page.keyboard.insertText(text);
  await button(page, "Comment").click();
}

async function annotate(page: Page, row: number, move: string, text: string) {
  await button(page, "Games").click();
  await rows(page).nth(row).click();
  await expect(page.locator(".pager")).toContainText(`${row + 1} /`);
  await comment(page, move, text);
}

async function exported(page: Page) {
  await button(page, "Share").click();
  await page.getByRole("radio", { name: "PDN" }).check();
  const field = page.getByRole("textbox", { name: "Game record (PDN)" });
  await expect(field).toHaveValue(/GameType/);
  const text = await field.inputValue();
  await page.keyboard.press("Escape");
  return text.replace(/\s+/g, " ").trim();
}

async function switchLanguage(page: Page) {
  const other = page.url().includes("/en/") ? /\/ja\// : /\/en\//;
  await page.locator("a.language").click();
  await page.waitForURL(other);
  await ready(page);
}

async function reviewed(page: Page) {
  await expect(page.locator(".review")).toHaveAttribute("data-finished", "true", {
    timeout: 60_000,
  });
}

function editedStudies(page: Page) {
  return page.evaluate(
    () =>
      Object.entries<string>(localStorage).filter(
        ([key, text]) => key.startsWith("naname.analysis.") && JSON.parse(text).data.edited,
      ).length,
  );
}

test.beforeEach(async ({ page }) => {
  await withoutEngine(page);
  await visit(page, "/en/analysis");
});

test("exploring changes no game, outlasts a reload, and is added only when kept", async ({
  page,
}) => {
  await chooseFile(page, "match.pdn", MATCH);
  await expect(rows(page)).toHaveCount(3);
  await button(page, "Explorer").click();
  await button(page, "9-14").click();
  await tap(page, "22", "18");
  await page.reload();
  await expectBoard(page, "english", "9-14 22-18");
  await expect(page.locator(".explorer tbody tr")).toHaveText([/^5-9/]);
  await expectAccessible(page);
  expect(await exported(page)).toMatch(/\] 1\. 11-15 23-19 2\. 8-11 \*$/);
  await button(page, "Moves").click();
  await button(page, "Go to the start").click();
  await expect(tree(page)).toHaveText(FIRST_GAME);
  expect(await editedStudies(page)).toBe(0);

  await button(page, "Explorer").click();
  await button(page, "9-14").click();
  await button(page, "Keep it").click();
  expect(await exported(page)).toContain("1. 11-15 (1. 9-14) 23-19");
});

test("the list of games with this position follows the board, through a change of language", async ({
  page,
}) => {
  await chooseFile(page, "match.pdn", MATCH);
  await button(page, "With this position").click();
  const numbers = page.locator(".row-number");
  await expect(numbers).toHaveText(["1", "2", "3"]);
  await page.keyboard.press("ArrowRight");
  await expect(numbers).toHaveText(["1"]);
  await switchLanguage(page);
  await expect(numbers).toHaveText(["1"]);
  await page.keyboard.press("ArrowLeft");
  await expect(numbers).toHaveText(["1", "2", "3"]);
});

test("a later page of the list belongs to its position, also after a reload", async ({ page }) => {
  const games = game("A", "1. 11-15").repeat(55) + game("B", "1. 9-14").repeat(55);
  const range = page.locator(".file-games .pager > span");
  await chooseFile(page, "many.pdn", games);
  await button(page, "With this position").click();
  await button(page, "Next page").click();
  await expect(range).toHaveText("51–100 of 110");
  await page.reload();
  await expect(range).toHaveText("51–100 of 110");
  await page.keyboard.press("ArrowRight");
  await expect(range).toHaveText("1–50 of 55");
  await page.reload();
  await expect(range).toHaveText("1–50 of 55");
  await visit(page, "/ja/analysis#tab=games&page=9");
  await expect(rows(page)).toHaveCount(50);
});

test("notes are marked, told apart, and found again in the same file and in one that has grown", async ({
  page,
}) => {
  await chooseFile(page, "match.pdn", MATCH);
  await annotate(page, 0, "23-19", "Solid");
  await annotate(page, 1, "22-18", "Bold");
  await button(page, "Next game").click();
  await expect(tree(page)).toContainText("Round 3");
  await button(page, "Open").click();
  await expect(page.locator(".recent li")).toHaveText([
    /Anna – BorisGame 2 · match.pdn · Round 2.*edited.*Bold/,
    /Anna – BorisGame 1 · match.pdn · Round 1.*edited.*Solid/,
  ]);
  await page.keyboard.press("Escape");
  await button(page, "Games").click();
  await page.getByRole("combobox", { name: "Collection" }).selectOption("");

  await chooseFile(page, "copy.pdn", MATCH);
  await expect(editedRows(page)).toHaveText(["1", "2"]);
  await expectAccessible(page);
  await button(page, "Moves").click();
  await expect(tree(page)).toContainText("Solid");

  await chooseFile(page, "match.pdn", game("Warm-up", "1. 11-15 23-19 2. 8-11") + MATCH);
  await button(page, "Edited (2)").click();
  await expect(page.locator(".row-number")).toHaveText(["2", "3"]);
  await rows(page).last().click();
  await expect(tree(page)).toContainText("Bold");
  await paste(page, game("Round 1", "1. 11-15 23-19 2. 8-11"));
  await expect(tree(page)).toContainText("Solid");
  expect(await editedStudies(page)).toBe(2);
});

test("another encoding changes the file's words, and keeps the player's", async ({ page }) => {
  const bytes = Buffer.from("8e52936382bd82eb82a48145938c8b9e82cc91e589ef", "hex");
  const words = bytes.toString("latin1");
  const text = game(words, `1. 11-15 {${words}} 23-19`) + MATCH;
  await chooseFile(page, "old.pdn", Buffer.from(text, "latin1"));
  await annotate(page, 0, "23-19", "Mine");
  for (const encoding of ["IBM866", "Shift_JIS"]) {
    const decoded = new TextDecoder(encoding).decode(bytes);
    await button(page, "Games").click();
    await page.getByRole("combobox", { name: /Encoding/ }).selectOption(encoding);
    await expect(rows(page).first()).toContainText(decoded);
    await expect(editedRows(page)).toHaveText(["1"]);
    await button(page, "Moves").click();
    await expect(tree(page)).toHaveText(`${decoded}1. 11-15${decoded}1… 23-19MineBlack wins`);
  }
  expect(await exported(page)).toContain("23-19 {Mine}");

  await tree(page).getByText("11-15").click();
  await button(page, "Delete").click();
  await button(page, "Games").click();
  await page.getByRole("combobox", { name: /Encoding/ }).selectOption("IBM866");
  const decoded = new TextDecoder("IBM866").decode(bytes);
  await expect(rows(page).first()).toContainText(decoded);
  await button(page, "Moves").click();
  await expect(tree(page)).toContainText(decoded);
  await button(page, "Undo").click();
  await expect(tree(page)).toContainText(`11-15${decoded}1… 23-19Mine`);
});

test("notes that version 1 stored are found in their file, and can be taken off again", async ({
  page,
}) => {
  const { data } = JSON.parse(samples.find(({ key }) => key === "analysis.my2x2cnoa7xkk4-1")!.text);
  data.edited = true;
  data.tree.nodes[1].comment = "From last year";
  await page.evaluate(
    (text) => localStorage.setItem("naname.analysis.old-1", text),
    JSON.stringify({ v: 1, data }),
  );
  await page.reload();
  const file = samples.find(({ key }) => key === "analysis-file")!;
  await chooseFile(page, "club.pdn", JSON.parse(file.text).data.blob);
  await expect(editedRows(page)).toHaveText(["1"]);
  await rows(page).first().click();
  await expect(tree(page)).toContainText("From last year");
  await button(page, "Original").click();
  await button(page, "Restore the original").click();
  await expect(tree(page)).toHaveText("1. 11-1522-18");
});

test("a deletion is undone after other games and a reload, and the file's version comes back", async ({
  page,
}) => {
  await chooseFile(page, "match.pdn", MATCH);
  await annotate(page, 0, "8-11", "Mine");
  await tree(page).getByText("23-19").click();
  await button(page, "Delete").click();
  await button(page, "Next game").click();
  await expect(tree(page)).toContainText("Round 2");
  await expect(button(page, "Undo")).toBeDisabled();
  await page.reload();
  await button(page, "Previous game").click();
  await button(page, "Undo").click();
  await expect(tree(page)).toContainText("8-11Mine");

  await button(page, "Original").click();
  await button(page, "Restore the original").click();
  await expect(tree(page)).toHaveText(FIRST_GAME);
  expect(await editedStudies(page)).toBe(0);
  await button(page, "Next game").click();
  await expect(tree(page)).toContainText("Round 2");
  await button(page, "Previous game").click();
  await expect(tree(page)).toHaveText(FIRST_GAME);
  await button(page, "Undo").click();
  await expect(tree(page)).toContainText("8-11Mine");
});

test("deleting the only note can be undone after many other games", async ({ page }) => {
  const rounds = Array.from({ length: 12 }, (_, at) => game(`Round ${at + 1}`, "1. 11-15 23-19"));
  await chooseFile(page, "match.pdn", rounds.join(""));
  await rows(page).first().click();
  await tap(page, "9", "14");
  await button(page, "Delete").click();
  for (let round = 2; round <= 12; round++) {
    await button(page, "Next game").click();
    await expect(tree(page)).toContainText(`Round ${round}`);
  }
  await button(page, "Games").click();
  await rows(page).first().click();
  await button(page, "Undo").click();
  await expect(currentMove(page)).toHaveText("1. 9-14");
});

test("an edit in another tab leaves the earlier ones to be undone", async ({ page, context }) => {
  await tap(page, "11", "15");
  const other = await context.newPage();
  await visit(other, page.url());
  await tap(other, "23", "19");
  await expect(currentMove(page)).toHaveText("23-19");
  await tap(page, "8", "11");
  for (const move of ["23-19", "1. 11-15"]) {
    await button(page, "Undo").click();
    await expect(currentMove(page)).toHaveText(move);
  }
});

test("a double click deletes one move, and leaves the editor open", async ({ page }) => {
  await paste(page, game("Round 1", "1. 11-15 23-19 2. 8-11"));
  await tree(page).getByText("8-11").click();
  await button(page, "Delete").dblclick();
  await expect(currentMove(page)).toHaveText("23-19");
  await button(page, "Set up").dblclick();
  await expect(button(page, "Done")).toBeVisible();
});

test("moves tried after the last are exported as a variation, until they are promoted", async ({
  page,
}) => {
  await paste(page, game("Round 1", "1. 11-15 23-19"));
  await tree(page).getByText("23-19").click();
  await tap(page, "8", "11", "22", "17");
  expect(await exported(page)).toMatch(/1\. 11-15 23-19 \(1\.\.\. 23-19 2\. 8-11 22-17\) \*$/);
  await button(page, "Promote").click();
  expect(await exported(page)).toMatch(/1\. 11-15 23-19 2\. 8-11 22-17 \*$/);
});

test("a game that was read in part is exported with its fault and the rest of its text", async ({
  page,
}) => {
  await paste(page, game("Round 1", "1. 11-15 22-18 (1... 23-19 2. 1-32 9-14) 2. 9-13 18x11"));
  await expect(page.getByRole("alert")).toContainText("has an error");
  const { nodes } = readBack(await exported(page));
  const note = nodes.find(({ move }) => move === "22-18")!.comment;
  expect(note).toMatch(/move 2\. 9-13: A capture is possible.*Not read: \(1-32 9-14\) 9-13 18x11/);
});

test("a review goes back into the analysis that it came from, once, with its numbers", async ({
  page,
}) => {
  await paste(
    page,
    `[Event "Cup"] [GameType "26"] [Result "1-0"] [FEN "B:WKg3,Kf2:Bh4,Kb2"]
    31... b2-c3 (31... b2-a1 {Safe.}) *`,
  );
  await comment(page, "b2-c3", "My idea.");
  await page.getByRole("link", { name: "Review" }).click();
  await reviewed(page);
  await button(page, "31… b2-c3 Blunder").first().click();
  await expect(page.getByRole("heading", { level: 2 })).toContainText("31… b2-c3");
  await expect(page.locator(".move-number")).toHaveText(["31."]);
  await button(page, "Continue in analysis").click();
  await expect(currentMove(page)).toHaveText("31… b2-c3??");
  const first = await exported(page);
  expect(first).toMatch(/"Cup".*Result "1-0".*\{My idea\. This allows a shot.*\{Safe\.\}/);

  await page.goBack();
  await reviewed(page);
  await switchLanguage(page);
  await reviewed(page);
  await button(page, "検討盤で続きを調べる").click();
  await expect(currentMove(page)).toBeVisible();
  await switchLanguage(page);
  expect(await exported(page)).toBe(first);
  expect(await editedStudies(page)).toBe(1);
  await button(page, "Undo").click();
  await expect(currentMove(page)).toHaveText("31… b2-c3");
});

test("a played game has one analysis however it is reached, numbered as its review is", async ({
  page,
}) => {
  const query = "?fen=W:W21,22:B9,10&result=white&moves=22-18+10-15+18x11";
  for (let time = 0; time < 2; time++) {
    await visit(page, `/en/review${query}#2`);
    await reviewed(page);
    await expect(page.getByRole("heading", { level: 2 })).toContainText("1… 10-15");
    await expect(page.locator(".move-list li").first()).toHaveText(/^1\.22-18.*10-15/);
    await button(page, "Continue in analysis").click();
    await expect(tree(page)).toContainText(/^1\. 22-18.*2\. 18x11.*White wins$/);
    await comment(page, "18x11", `Visit ${time}.`);
  }
  await visit(page, `/en/analysis${query}`);
  await expect(tree(page)).toContainText(/Visit 0\..*Visit 1\.|Visit 1\..*Visit 0\./);
  expect(await editedStudies(page)).toBe(1);
});

test("a review keeps its side and an open retry through a reload", async ({ page }) => {
  await visit(page, "/en/review?variant=brazilian&fen=B:WKg3,Kf2:Bh4,Kb2&moves=b2-c3#1");
  await reviewed(page);
  await button(page, "Flip the board").click();
  await button(page, "Try again").click();
  await page.reload();
  await expect(page.locator(".review-reason")).toHaveText("Find a better move than b2-c3.");
  await expect(page.locator(".player-name")).toHaveText(["White", "Black"]);
});

test("a game that only the address holds keeps its move and its side", async ({ page }) => {
  await visit(page, "/en/analysis?moves=11-15+23-19");
  await page.keyboard.press("ArrowLeft");
  await button(page, "Flip the board").click();
  await switchLanguage(page);
  await expectBoard(page, "english", "11-15");
  await expect(page.locator(".player-name")).toHaveText(["黒", "白"]);
  expect(page.url()).toContain("?moves=11-15+23-19");
});

test("the editor keeps its position through other variants, a reload and Back", async ({
  page,
}) => {
  const field = page.getByLabel("Position (FEN)");
  const choose = (label: string) => page.locator("select[name=variant]").selectOption({ label });
  await button(page, "Set up").click();
  await field.fill("W:W29:BK4");
  await choose("International");
  await expect(field).toHaveValue("W:W46:BK14");
  await tap(page, "50");
  await button(page, "Flip the board").click();
  const corner = page.locator("[data-square]").first();
  const name = (await corner.getAttribute("data-square"))!;
  await page.reload();
  await expect(field).toHaveValue("W:W46,50:BK14");
  await expect(corner).toHaveAttribute("data-square", name);
  await choose("Russian");
  await expect(field).toHaveValue("W:Wa1:BKh8");
  await button(page, "Clear the board").click();
  await visit(page, "/en/");
  await page.goBack();
  await expect(field).toHaveValue("W:W:B");
  await choose("International");
  await expect(field).toHaveValue("W:W46,50:BK14");
});

test("Open reads each of the site's own links", async ({ page }) => {
  const open = async (text: string) => {
    await button(page, "Open").click();
    await page.getByRole("dialog").getByRole("textbox").fill(text);
    await button(page, "Load").click();
  };
  await paste(page, game("Round 1", "1. 11-15 {Shared.} 23-19"));
  await tree(page).getByText("11-15").click();
  await button(page, "Share").click();
  const link = page.getByRole("textbox", { name: "Link to the game" });
  await expect(link).toHaveValue(/pdn=/);
  const shared = await link.inputValue();
  const position = await page.getByRole("textbox", { name: "Link to this position" }).inputValue();
  await page.keyboard.press("Escape");

  await open("https://example.org/ja/review?variant=russian&moves=c3-d4");
  await expectBoard(page, "russian", "c3-d4");
  await open(position);
  await expectBoard(page, "english", "11-15");
  await open(`Have a look: ${shared}`);
  await expect(tree(page)).toContainText("Shared.");
  await expect(currentMove(page)).toHaveText("1. 11-15");
  await open(shared.slice(0, -40));
  await expect(page.getByRole("alert")).toContainText("cut short");
  await open("https://example.org/g/abcdef");
  await expect(page.getByRole("alert")).toContainText("That link does not hold a game");
});
