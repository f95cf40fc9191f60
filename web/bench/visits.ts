// The first visits that the loading benchmark makes, and what is done once each page is ready.
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import type { Page } from "@playwright/test";

export interface Visit {
  name: string;
  path: string | (() => Promise<string>);
  use?: (page: Page) => Promise<void>;
}

/** Polls cheaply, because Playwright's own waiting would add long tasks to the page. */
export async function waitFor(page: Page, selector: string) {
  while (await page.evaluate((it) => !document.querySelector(it), selector)) await setTimeout(50);
}

async function touch(page: Page, ...squares: string[]) {
  for (const square of squares.map((name) => `[data-square="${name}"]`)) {
    await waitFor(page, square);
    const { x, y, width } = await page.evaluate(
      (it) => document.querySelector(it)!.getBoundingClientRect().toJSON() as DOMRect,
      square,
    );
    await page.touchscreen.tap(x + width / 2, y + width / 2);
    await setTimeout(150);
  }
}

function move(from: string, to: string, plies = 2) {
  return async (page: Page) => {
    await touch(page, from, to);
    await waitFor(page, `.game[data-plies="${plies}"]`);
  };
}

function stepBackAfter(selector: string) {
  return async (page: Page) => {
    await waitFor(page, selector);
    for (let step = 0; step < 10; step++) {
      await page.keyboard.press("ArrowLeft");
      await setTimeout(150);
    }
  };
}

async function post(path: string, body: object) {
  const response = await fetch(process.env["NANAME_URL"]! + path, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return (await response.json()) as { id: string; token: string };
}

async function onlineGame() {
  const { id, token } = await post("/api/games", { side: "black" });
  await post(`/api/games/${id}/join`, {});
  return `/g/${id}#seat=${token}`;
}

const games = JSON.parse(readFileSync("bench/games.json", "utf8")) as { english: string };
const LONG_GAME = games.english.split(" ").slice(0, 120).join("+");

export const VISITS: Visit[] = [
  { name: "Home in English, a move", path: "/en/", use: move("11", "15") },
  { name: "Home, a move", path: "/ja/", use: move("11", "15") },
  { name: "Game on 10x10, a move", path: "/ja/play?variant=international", use: move("32", "28") },
  { name: "Online game, a move", path: onlineGame, use: move("11", "15", 1) },
  { name: "Guide", path: "/ja/guide" },
  { name: "Guide: rules", path: "/ja/guide/rules" },
  { name: "Guide: course", path: "/ja/guide/course" },
  { name: "Guide: strategy", path: "/ja/guide/strategy" },
  { name: "Guide: mistakes", path: "/ja/guide/mistakes" },
  { name: "Guide: variants", path: "/ja/guide/variants" },
  { name: "Guide: notation", path: "/ja/guide/notation" },
  { name: "Lessons", path: "/ja/lessons" },
  { name: "A lesson", path: "/ja/lessons?lesson=two-for-one" },
  { name: "Puzzles", path: "/ja/puzzles" },
  { name: "Daily practice", path: "/ja/daily" },
  { name: "Puzzle run", path: "/ja/run" },
  { name: "Endgames", path: "/ja/endgames" },
  { name: "A drill", path: "/ja/endgames?drill=the-move&side=attack" },
  { name: "Progress", path: "/ja/progress" },
  {
    name: "Analysis of 120 plies, ten steps",
    path: `/ja/analysis?moves=${LONG_GAME}`,
    use: stepBackAfter(".engine-lines li"),
  },
  {
    name: "Review of 120 plies, ten steps",
    path: `/ja/review?moves=${LONG_GAME}`,
    use: stepBackAfter("[data-finished=true]"),
  },
];
