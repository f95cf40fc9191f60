// PDN and FEN, as they are brought to the analysis board.
import type { Page } from "@playwright/test";
import { chooseFile, currentMove, expectBoard, paste, rows, tree } from "./support/analysis";
import { withoutEngine } from "./support/analysis";
import { shortGame, tap } from "./support/board";
import { button, expect, expectAccessible, test, visit } from "./support/test";

const CLUB = `[GameType "21"] [Black "Émile"] [White "タナカ"] [Result "1-0"]
1. 11-15 23-19 2. 8-11 22-17 *

[GameType "21"] [Black "Boris"] [White "Chen"] [Result "1/2-1/2"]
1. 11-15 22-18
2. 9-13 *

[GameType "40"] [Event "Frisian open"]
1. 32-28 *

[GameType "21"] [Black "Chen"] [White "Émile"] [Result "0-1"]
1. 11-15 23-19 2. 9-14 *

[GameType "21"] [Black "Dara"] [White "Boris"] [Result "1-0"]
1. 9-14 23-19 2. 11-15 22-17 *
`;

test.beforeEach(async ({ page }) => {
  await withoutEngine(page);
  await visit(page, "/en/analysis");
});

test("a file is listed and searched, and its faulty games do not cost the others", async ({
  page,
}) => {
  await chooseFile(page, "club.pdn", `[Event "Club night"] [Date "1998.04.02"] ${CLUB}`);
  await expect(rows(page)).toHaveCount(5);
  // An English game names Black first.
  await expect(rows(page).first()).toContainText(/Émile\s+タナカ/);
  await expectAccessible(page);
  for (const [words, numbers] of [
    ["emile", ["1", "4"]],
    ["たなか", ["1"]],
    ["ＣＨＥＮ boris", ["2"]],
    ["#5", ["5"]],
    ["nobody", []],
    ["", ["1", "2", "3", "4", "5"]],
  ] as const) {
    await page.getByRole("searchbox").fill(words);
    await expect(page.locator(".row-number")).toHaveText(numbers);
  }

  await button(page, "With errors (2)").click();
  await rows(page).filter({ hasText: "Boris", hasNotText: "Dara" }).click();
  await expect(page.getByRole("alert")).toContainText("Game 2 has an error");
  await expect(page.getByRole("alert")).toContainText(
    "Line 6, move 2. 9-13: A capture is possible",
  );
  await expect(tree(page)).toHaveText("1. 11-1522-18Draw");
  await tap(page, "9", "14");
  await button(page, "Next game").click();
  await expect(page.getByRole("alert")).toContainText("this is Frisian");

  // The file, and the change to one of its games, outlast a reload.
  await page.reload();
  await button(page, "Previous game").click();
  await expect(currentMove(page)).toHaveText("1. 9-14");
  await button(page, "Previous game").click();
  await expect(tree(page)).toContainText("Club night · 1998.04.02");
  await button(page, "Games").click();
  await page.getByRole("combobox", { name: "Collection" }).selectOption("");
  await expect(button(page, "Open a file")).toBeVisible();
});

test("an Italian file opens as Italian, with its players, event and result", async ({ page }) => {
  const tags = '[Dati "Coppa"] [Anno "2005"] [Bianco "Anna"] [Nero "Bruno"] [Risultato "0-1"]';
  await chooseFile(page, "coppa.pdn", `${tags} 1. 22-18 11-15 *\n${tags} 1. 21-18 12-15 *`);
  await expect(rows(page).first()).toContainText(/Anna\s+Bruno/);
  await rows(page).first().click();
  await expectBoard(page, "italian", "");
  await expect(tree(page)).toContainText("Coppa · 2005");
  await expect(tree(page)).toContainText("Black");

  // A backward capture could be a typo, so the game stays English until the user says otherwise.
  await paste(page, "1. 9-13 22-18 2. 13-17 21x14 3. 10x17 18-14 4. 17x10");
  await expect(page.locator("main")).toContainText("where all of its moves are legal");
  await page.getByRole("combobox").selectOption("Pool");
  await expect(tree(page)).toContainText("17x10");
});

test("the explorer counts moves and results, transpositions included", async ({ page }) => {
  await chooseFile(page, "club.pdn", CLUB);
  await expect(rows(page)).toHaveCount(5);
  // A game that comes alone is explored against the file.
  await paste(page, '[Event "Mine"] [GameType "21"] *');
  await expect(tree(page)).toContainText("Move the pieces");
  await button(page, "Explorer").click();
  const moves = page.locator(".explorer tbody tr");
  await expect(moves).toHaveText([/^11-153/, /^9-141/]);
  // In English checkers, 1-0 is a win for Black.
  await expect(moves.locator(".results").first()).toHaveAccessibleName(
    "White won 1, drawn 1, Black won 1",
  );
  await expect(moves.locator(".results").last()).toHaveAccessibleName(
    "White won 0, drawn 0, Black won 1",
  );
  await expectAccessible(page);
  for (const move of ["11-15", "23-19", "9-14"]) await button(page, move).click();
  await button(page, "List the 2 games with this position").click();
  await expect(page.locator(".row-number")).toHaveText(["4", "5"]);
  await rows(page).last().click();
  await expect(currentMove(page)).toHaveText("2. 11-15");
});

test("10,000 games are read off the page's thread, and listed a page at a time", async ({
  page,
}) => {
  const moves = shortGame("international").routes.map((route) => route.text);
  const game = (_: unknown, index: number) =>
    `[White "Player ${index + 1}."]\n${moves.join(" ")} *\n\n`;
  const fetched: string[] = [];
  await page.addInitScript(() => {
    const original = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (response, imports) => {
      console.log((await response).url);
      return original(response, imports);
    };
  });
  page.on("console", (message) => fetched.push(message.text()));
  await page.reload();
  await chooseFile(page, "large.pdn", Array.from({ length: 10_000 }, game).join(""));
  await expect(page.locator(".file-head")).toHaveText(/large.pdn10,000 games/, { timeout: 90_000 });
  expect(fetched.filter((url) => url.endsWith(".wasm"))).toEqual([
    expect.stringContaining("rules"),
  ]);
  await expect(rows(page)).toHaveCount(50);
  await button(page, "Next page").press("Enter");
  await expect(page.getByRole("log")).toContainText("51–100 of 10,000");
  await expect(button(page, "Next page")).toBeFocused();
  await expect(rows(page).first()).toContainText("Player 51.");
  await page.getByRole("searchbox").fill("9999.");
  await expect(rows(page)).toHaveCount(1);
  await rows(page).click();
  await expect(page.locator(".pager")).toContainText("9,999 / 10,000");
  await button(page, "Explorer").click();
  await expect(page.locator(".explorer tbody tr")).toHaveText([new RegExp(`^${moves[0]}10,000`)]);
});

test("the variant that is assumed for problems is shown, and changed for the whole file", async ({
  page,
}) => {
  await paste(page, '[FEN "W:W18,19:B10"]\n\n[FEN "B:W22:B9,K14"]\n');
  await expect(rows(page)).toHaveCount(2);
  await rows(page).last().click();
  await expectBoard(page, "english", "", "B:W22:B9,K14");
  const rules = page.getByRole("combobox", { name: /The rules are not stated/ });
  await expect(rules).toHaveValue("english");
  await rules.selectOption("International");
  await expect(page.locator("[data-square]")).toHaveCount(50);
  await button(page, "Previous game").click();
  await expectBoard(page, "international", "", "W:W18,19:B10");
});

test("a bare FEN opens in a variant that it fits, and what is neither says so", async ({
  page,
}) => {
  await paste(page, " Ｗ：Ｗ３１－５０：Ｂ１－２０\n");
  await expectBoard(page, "international", "");
  await paste(page, "B:W21:B9");
  await expectBoard(page, "international", "", "B:W21:B9");
  await button(page, "Open").click();
  await page.getByRole("dialog").getByRole("textbox").fill("W:Wc3:BKf6");
  await button(page, "Load").click();
  await expectBoard(page, "russian", "", "W:Wc3:BKf6");
  await page.reload();
  await page.getByRole("combobox").selectOption("Brazilian");
  await expect(page.locator(".game-title")).toHaveText("Brazilian");

  await chooseFile(page, "games.zip", Buffer.from("504b0304140000000800a17b0000000000ff03", "hex"));
  await expect(page.getByRole("alert")).toContainText("cannot be read as text");
  await paste(page, "See you at the club");
  await expect(page.getByRole("alert")).toContainText("No game or position");
  await paste(page, "W:W21,21:B1");
  await expect(page.getByRole("alert")).toContainText("lists square 21 twice");
  await expectBoard(page, "brazilian", "", "W:Wc3:BKf6");

  await visit(page, "/en/analysis?variant=italian");
  await paste(page, "W:Wb1:Ba8");
  await expectBoard(page, "italian", "", "W:W29:B1");
});

test("a dropped file opens in its own encoding, which can be overruled", async ({ page }) => {
  const name = "8e52936382bd82eb82a48145938c8b9e82cc91e589ef";
  const bytes = [
    ...Buffer.from('[White "'),
    ...Buffer.from(name, "hex"),
    ...Buffer.from('"] 1. c3-d4 *'),
  ];
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "old.pdn"));
    return data;
  }, bytes);
  await page.dispatchEvent("main", "dragover", { dataTransfer });
  await expect(page.getByText("Drop to open")).toBeVisible();
  await page.dispatchEvent("main", "drop", { dataTransfer });
  const decoded = (encoding: string) => new TextDecoder(encoding).decode(Buffer.from(name, "hex"));
  await expect(page.locator(".player").last()).toContainText(decoded("shift_jis"));
  await button(page, "Games").click();
  await encodingMenu(page).selectOption("IBM866");
  await expect(rows(page)).toContainText(decoded("ibm866"));
});

/** 田中 in Shift_JIS, which is too short to be recognized without a hint. */
const TANAKA = Buffer.from('[White "\x93\x63\x92\x86"] 1. c3-d4 *', "latin1");
const encodingMenu = (page: Page) => page.getByRole("combobox", { name: /Encoding/ });

test("the encoding detector is fetched only for a file that is not Unicode", async ({
  page,
  context,
}) => {
  let fetches = 0;
  await context.route("**/encoding_bg*.wasm", (route) => (fetches++, route.continue()));
  const game = (name: string) => `[White "${name}"]\n1. c3-d4 *\n`;
  const player = page.locator(".player").last();
  await chooseFile(page, "new.pdn", game("山田"));
  await expect(player).toContainText("山田");
  await chooseFile(page, "wide.pdn", Buffer.from(`\ufeff${game("Иванов")}`, "utf16le"));
  await expect(player).toContainText("Иванов");
  expect(fetches).toBe(0);
  const joined = [Buffer.from(game("佐藤")), Buffer.from(game("François Müller"), "latin1")];
  await chooseFile(page, "joined.pdn", Buffer.concat(joined));
  await expect(rows(page)).toContainText(["佐藤", "François Müller"]);
  expect(fetches).toBe(1);
});

test("the page's language helps to guess the encoding", async ({ page }) => {
  await page.goto(page.url().replace("/en/", "/ja/"));
  await chooseFile(page, "old.pdn", TANAKA);
  await expect(page.locator(".player").last()).toContainText("田中");
});

test("the encoding can be chosen when no guess is possible", async ({ page, context }) => {
  await context.route("**/encoding_bg*.wasm", (route) => route.abort());
  await chooseFile(page, "old.pdn", TANAKA);
  await expectBoard(page, "russian", "");
  await button(page, "Games").click();
  await encodingMenu(page).selectOption("Shift_JIS");
  await expect(rows(page)).toContainText("田中");

  await chooseFile(page, "unmarked.pdn", Buffer.from('[White "Anna"] 1. c3-d4 *', "utf16le"));
  await expect(page.getByRole("alert")).toContainText("No game or position");
  await encodingMenu(page).selectOption("UTF-16LE");
  await expect(rows(page)).toContainText("Anna");
});

test("reading works again once the reader can be fetched", async ({ page, context }) => {
  await context.route("**/indexer-*.js", (route) => route.abort());
  await paste(page, "1. 32-28 *");
  await expect(page.getByRole("alert")).toContainText("could not be read");
  await context.unrouteAll();
  await paste(page, "1. 32-28 *");
  await expect(tree(page)).toHaveText("1. 32-28");
});
