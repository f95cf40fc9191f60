import type { Page } from "@playwright/test";
import { chooseFile, paste, rows } from "../support/analysis";
import { tap } from "../support/board";
import { testLayout } from "./states";

const game = (moves: string, result: string) =>
  `[Event "Club night"] [GameType "21"] [Black "Anna"] [White "Boris"] [Result "${result}"]
  ${moves} *\n\n`;

const FILE =
  game("1. 11-15 {The usual start.} 23-19 (1... 22-18 2. 15x22) 2. 8-11 22-17 3. 4-8", "1-0") +
  game("1. 9-14 22-18 2. 5-9", "0-1") +
  game("1. 9-14 22-17", "1/2-1/2");

const MAIN = [".analysis-bar", ".controls .toggle", ".panel-tab-row"];
const MOVES = [...MAIN, ".tree [aria-current]"];
const EDITOR = [
  ".editor-bar",
  ".editor-tools",
  ".editor .choice",
  ".editor-panel input[type=text]",
];

const engineSwitch = (page: Page) => page.getByRole("switch");

testLayout("the analysis board", [
  {
    name: "analysis-engine",
    // The tables solve this ending, so the lines stop changing.
    reach: async ({ page, open }) => {
      await open("/analysis?variant=english&fen=W:WK30,K31:B1");
      await page.locator(".engine[data-state=solved]").waitFor();
    },
    shows: [...MAIN, ".engine-lines", ".engine-proven", ".evaluation"],
  },
  {
    name: "analysis-line",
    reach: async ({ page }) => {
      await page.locator(".engine-lines button").first().click();
      await page.locator(".engine[data-state=solved]").waitFor();
    },
    shows: [...MOVES, ".preview-bar button"],
  },
  {
    name: "analysis-line-comment",
    reach: ({ press }) => press("analysis-comment"),
    shows: [...MAIN, ".annotation textarea", ".marks button:last-child"],
  },
  { name: "analysis-off", reach: ({ page }) => engineSwitch(page).uncheck(), shows: MAIN },
  {
    name: "analysis-no-book",
    reach: async ({ page, press }) => {
      await page.context().route("**/*.book", (route) => route.abort());
      await press("analysis-tab-explorer");
    },
    shows: [...MAIN, ".explorer .engine-notice p", ".preview-bar button"],
  },
  {
    name: "analysis-out-of-book",
    reach: async ({ page, press }) => {
      await page.context().unroute("**/*.book");
      await press("step-back");
    },
    shows: [...MAIN, ".explorer .empty:first-child"],
  },
  {
    name: "analysis-book",
    reach: ({ open, press }) =>
      open("/analysis?variant=english&moves=11-15").then(() => press("analysis-tab-explorer")),
    shows: [...MAIN, ".book li:first-child"],
  },
  {
    name: "analysis-whole-lines",
    reach: ({ press }) => press("analysis-tab-lines"),
    shows: [...MAIN, ".lines-tab summary"],
  },
  {
    name: "analysis-no-collection",
    reach: ({ press }) => press("analysis-tab-games"),
    shows: [...MAIN, ".file-head"],
  },
  {
    name: "analysis-not-opened",
    reach: ({ page }) => chooseFile(page, "games.zip", Buffer.from("PK\x03\x04\0\0\0\0")),
    shows: [...MAIN, ".layout-notice"],
  },
  {
    name: "analysis-other-link",
    reach: ({ page }) => paste(page, "https://example.org/g/abcdef"),
    shows: [...MAIN, ".layout-notice"],
  },
  {
    name: "analysis-games",
    reach: ({ page }) => chooseFile(page, "club.pdn", FILE).then(() => rows(page).nth(2).waitFor()),
    shows: [...MAIN, ".file-head"],
    moves: true,
  },
  {
    name: "analysis-moves",
    reach: async ({ page }) => {
      await rows(page).first().click();
      await page.locator(".tree").getByText("4-8").click();
    },
    shows: [...MOVES, ".tree-tools .button"],
    moves: true,
  },
  { name: "analysis-refused", reach: ({ page }) => tap(page, "29", "25"), shows: MOVES },
  {
    name: "analysis-comment",
    reach: ({ press }) => press("step-back").then(() => press("analysis-comment")),
    shows: [...MAIN, ".annotation textarea", ".marks"],
  },
  {
    name: "analysis-explorer",
    reach: ({ press }) => press("step-first").then(() => press("analysis-tab-explorer")),
    shows: [...MAIN, ".explorer tbody tr"],
  },
  {
    name: "analysis-explored",
    reach: ({ page }) => page.locator(".explorer").getByRole("button", { name: "9-14" }).click(),
    shows: [...MAIN, ".explorer tbody tr", ".preview-bar button"],
  },
  {
    name: "analysis-details",
    reach: ({ press }) => press("step-first").then(() => press("analysis-tab-details")),
    shows: [...MAIN, ".details label:first-child"],
  },
  {
    name: "analysis-fault",
    reach: ({ page }) => paste(page, game("1. 11-15 22-18 2. 9-13", "1-0")),
    shows: [".analysis-bar", ".findings [role=alert]"],
  },
  {
    name: "analysis-ended",
    reach: async ({ page, open }) => {
      await open("/analysis?variant=english&fen=B:W15:B11");
      await tap(page, "11", "18");
    },
    shows: [...MOVES, ".engine-note"],
  },
  {
    name: "analysis-drawing",
    reach: ({ page, press }) => press("shape-mode").then(() => tap(page, "18")),
    shows: [...MOVES, ".drawing-bar > p:first-child", ".drawing-bar > div"],
  },
  { name: "editor-one-side", reach: ({ press }) => press("analysis-edit"), shows: EDITOR },
  { name: "editor", reach: ({ press }) => press("editor-start"), shows: EDITOR },
  {
    name: "editor-bad-fen",
    reach: ({ page }) => page.locator(".editor-panel input[type=text]").fill("W:W21,21:B1"),
    shows: EDITOR,
  },
]);
