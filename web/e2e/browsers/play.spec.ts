// The main things that people come to do, in each browser.
import { rules } from "../support/board";
import { invite, join } from "./online";
import type { Tab } from "./tab";
import { expect, test } from "./test";

const MOVES = ".move-list button";

/** Black loses within a few moves, whatever it plays. */
const LOST = "B:W17,18,19,20,21,22,23,24:B1,3";

/** A newcomer would be warned of some of the moves. */
const WARNING_SWITCH = ".player [role=switch]";

/** The list of moves is drawn a little after the board. */
async function listedMoves(tab: Tab) {
  const [plies] = await tab.read("[data-plies]", "dataset.plies");
  await expect.poll(() => tab.read(MOVES)).toHaveLength(Number(plies));
  return tab.read(MOVES);
}

async function playFirstLegalMove(tab: Tab, fen: string) {
  const played = await listedMoves(tab);
  const { routes } = rules.replay("english", fen, played);
  const [route] = rules.position("english", routes.at(-1)?.after ?? fen).routes;
  await tab.typeMove(route!.full);
  await tab.waitFor(`.result, [data-plies="${played.length + 2}"]`);
}

test("a first game starts from the home page, and survives a reload", async ({ device }) => {
  const tab = await device();
  await tab.visit("/ja/");
  await tab.click(".home-start [type=submit]");
  await tab.expectPlies(0);
  await tab.ready();
  await tab.tap("11", "15");
  await tab.expectPlies(2);
  const moves = await listedMoves(tab);
  expect(moves[0]).toBe("11-15");
  await tab.reload();
  await tab.expectPlies(2);
  expect(await listedMoves(tab)).toEqual(moves);
  await tab.click(WARNING_SWITCH);
  await playFirstLegalMove(tab, rules.layout("english").start);
  await tab.expectText(".status", "あなたの番");
});

test("a strong level plays a game to its end, which is then reviewed", async ({ device }) => {
  const tab = await device();
  await tab.visit(`/en/play?variant=english&level=7&side=black&fen=${LOST}`);
  await tab.click(WARNING_SWITCH);
  while ((await tab.read(".result")).length === 0) await playFirstLegalMove(tab, LOST);
  await tab.expectText(".result", "You lost");
  await tab.click(".controls [href*=review]");
  await tab.waitFor(".review[data-finished=true]");
});

test("two people play an online game to its end, through a reload", async ({ device }) => {
  const [black, white] = [await device(), await device()];
  await join(white, await invite(black, "first"));
  await black.expectText(".status", "Your move");

  await black.tap("11", "15");
  await white.expectPlies(1);
  await white.reload();
  await white.expectText(".status", "Your move");
  await white.tap("22", "18");
  await black.expectPlies(2);
  await black.typeMove("15x22");
  await black.expectText(".result", "You won");
  await white.expectText(".result", "You lost");
});

test("a puzzle refutes a wrong move, and is solved after a reload", async ({ device }) => {
  const tab = await device();
  await tab.visit("/en/puzzles?variant=english&id=1-b-uvwABCDF--abdefijo--in_wr_nw_Ak-la-1-bwx");
  await tab.expectPlies(1);
  await tab.typeMove("21-17");
  await tab.waitFor(".puzzle[data-stage=refuted]");
  await tab.reload();
  await tab.click(".puzzle[data-stage=refuted] .button-primary");
  await tab.expectPlies(1);
  await tab.tap("23", "18");
  await tab.expectPlies(3);
  await tab.typeMove("27x11");
  await tab.expectText(".puzzle-feedback", "Solved!");
});

// WebKit's storage here is that of a private window. A file that names no variant is kept whole.
test("files that are dropped on the library are there after a reload", async ({ device }) => {
  const tab = await device();
  await tab.visit("/en/library");
  await tab.waitFor(".library-empty");
  await tab.driver.evaluate(`(() => {
    const files = ["11-15", "9-13"].map((move) => new File(["1. " + move + " *"], move));
    const dataTransfer = { files, types: ["Files"], getData: () => "" };
    dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
  })()`);
  await tab.expectText(".library-head", "9-13");
  await tab.visit("/en/library");
  await tab.expectText(".library-total", "2 found");
});
