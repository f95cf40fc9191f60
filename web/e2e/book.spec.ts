// The opening book, in the explorer and as the top levels' openings.
import { readFileSync } from "node:fs";
import type { BrowserContext } from "@playwright/test";
import * as wasm from "../src/generated/book";
import { expectBoard, withoutEngine } from "./support/analysis";
import { expectPlies, rules, typeMove } from "./support/board";
import { button, expect, expectAccessible, test, visit } from "./support/test";

const FILE = readFileSync("../crates/book/books/english.book");
wasm.initSync({ module: readFileSync("src/generated/book_bg.wasm") });
const book = new wasm.Book(FILE);
const START = rules.layout("english").start;

function watchBooks(context: BrowserContext) {
  const fetched: string[] = [];
  context.on("request", (request) => {
    const variant = /assets\/([a-z]+)-.*\.book/.exec(request.url())?.[1];
    if (variant) fetched.push(variant);
  });
  return fetched;
}

test("with no file the explorer shows the book, until a line leaves it", async ({ page }) => {
  await withoutEngine(page);
  await visit(page, "/en/analysis");
  await button(page, "Explorer").click();
  const lines = page.locator(".book li");
  await expect(lines).toHaveCount(7);
  const [first] = book.line(START, 0);
  await expect(lines.first().locator("strong")).toHaveText(first!);
  // Black moves first, and its worst move leaves White ahead.
  await expect(lines.last().getByRole("img")).toHaveAccessibleName(/White/);
  await expectAccessible(page);
  await lines.first().getByRole("button").dblclick();
  await expectBoard(page, "english", first!);
  await expect(button(page, "Keep it")).toBeVisible();

  await visit(page, "/en/analysis?variant=english&fen=W:W21,22:B1,2");
  await button(page, "Explorer").click();
  await expect(page.locator(".explorer")).toContainText("not in the opening book");
});

test("one variant's moves are not shown while another's book downloads", async ({
  context,
  page,
}) => {
  await context.route("**/russian-*.book", () => undefined);
  await withoutEngine(page);
  await visit(page, "/en/analysis");
  await button(page, "Explorer").click();
  await expect(page.locator(".book li")).toHaveCount(7);
  await button(page, "Set up").click();
  await page.locator("select[name=variant]").selectOption("russian");
  await button(page, "Done").click();
  await button(page, "Explorer").click();
  await expect(page.locator(".explorer .empty").first()).toBeVisible();
  await expect(page.locator(".book li")).toHaveCount(0);
});

test("the explorer names a damaged book, and recovers", async ({ context, page }) => {
  await context.route("**/*.book", (route) => route.fulfill({ body: FILE.subarray(0, 1000) }));
  await withoutEngine(page);
  await visit(page, "/en/analysis");
  await button(page, "Explorer").click();
  await expect(page.locator(".explorer")).toContainText("The opening book arrived damaged");
  await context.unrouteAll();
  await expect(page.locator(".book li")).toHaveCount(7, { timeout: 20_000 });
});

test("only the top levels fetch the book, and they play from it", async ({ context, page }) => {
  const fetched = watchBooks(context);
  await visit(page, "/en/play?level=7&side=white");
  await expectPlies(page, 1);
  expect(fetched).toEqual([]);

  // A search would take a minute.
  await visit(page, "/en/play?level=10&think=60&side=black");
  await expect.poll(() => fetched).toEqual(["english"]);
  await typeMove(page, "11-15");
  await expectPlies(page, 2);
});

test("without the book, a top level searches instead", async ({ context, page }) => {
  const fetched = watchBooks(context);
  await context.route("**/*.book", (route) => route.abort());
  await visit(page, "/en/play?level=8&side=black");
  await typeMove(page, "11-15");
  await expectPlies(page, 2);
  await expect(page.locator(".engine-notice")).toHaveCount(0);
  expect(fetched).toEqual(["english"]);
});

test("the review says where a game left the book", async ({ page }) => {
  // Each side plays the book's worst move, which soon leaves it, and the game goes on for two plies.
  const moves: string[] = [];
  let inBook = 0;
  for (let fen = START; moves.length < inBook + 2;) {
    const count = book.scores(fen).length;
    const { routes } = rules.position("english", fen);
    const text = count > 0 ? book.line(fen, count - 1)[0] : routes[0]!.text;
    moves.push(text!);
    if (count > 0) inBook = moves.length;
    fen = routes.find((route) => route.text === text)!.after;
  }
  await visit(page, `/en/review?variant=english&moves=${moves.join("+")}`);
  const exit = page.locator(".summary-book button");
  await expect(exit).toContainText(moves[inBook - 1]!, { timeout: 30_000 });
  await exit.click();
  await expect(page.locator(".moves [aria-current]")).toContainText(moves[inBook - 1]!);

  await visit(page, "/en/review?variant=english&moves=11-15+23-19");
  await expect(page.locator(".summary-book")).toHaveText("Every move is in the opening book.");
});
