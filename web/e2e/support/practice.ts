// What the tests of puzzles start from.
import type { Page } from "@playwright/test";
import { rules } from "./board";

/** A two for one, as a link of version 1. White wins with 23-18 and 27x11. */
export const PUZZLE_LINK =
  "puzzles?variant=english&id=1-b-uvwABCDF--abdefijo--in_wr_nw_Ak-la-1-bwx";

export function stored(page: Page, key: string) {
  return page.evaluate((name) => JSON.parse(localStorage[`naname.${name}`] ?? "{}").data, key);
}

/** After 11-15 23-19, Black gave a man away with 15-18. */
export async function logMistake(page: Page) {
  const fen = rules.replay("english", "B:W21-32:B1-12", ["11-15", "23-19"]).routes[1]!.after;
  const loose = { fen, played: "15-18", best: ["8-11"], replies: ["22x15"], mark: "blunder" };
  const game = { key: "a", variant: "english", side: "black", at: 1, accuracy: 50 };
  await page.addInitScript(
    (data) => void (localStorage["naname.review-log"] ??= JSON.stringify({ v: 1, data })),
    [{ ...game, mistakes: [loose] }],
  );
}
