// Plays on the page as a person would, knowing the rules from the same module as the page.
import { readFileSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";
import * as rules from "../../src/generated/rules";

rules.initSync({ module: readFileSync("src/generated/rules_bg.wasm") });

export { rules };

export function square(board: Page | Locator, name: string) {
  return board.locator(`[data-square="${name}"]`);
}

export async function tap(board: Page | Locator, ...squares: string[]) {
  for (const name of squares) await square(board, name).click();
}

export async function centre(page: Page, name: string) {
  const box = (await square(page, name).boundingBox())!;
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function drag(page: Page, from: string, to: string) {
  const [start, end] = [await centre(page, from), await centre(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await page.mouse.up();
}

export async function typeMove(page: Page, text: string) {
  const input = page.locator(".move-input input");
  await input.waitFor({ state: "attached" });
  if (!(await input.isVisible())) await page.locator(".layout-more").click();
  await input.fill(text);
  await page.keyboard.press("Enter");
}

export function moveList(page: Page) {
  return page.locator(".move-list button");
}

export async function expectPlies(page: Page, plies: number) {
  await expect(page.locator("[data-plies]")).toHaveAttribute("data-plies", String(plies));
}

/** The position after the moves that the page lists. */
export async function shownPosition(
  page: Page,
  variant: string,
  fen = rules.layout(variant).start,
) {
  const { routes } = rules.replay(variant, fen, await moveList(page).allTextContents());
  return rules.position(variant, routes.at(-1)?.after ?? fen);
}

/** The shortest of some seeded random games, from the start to an ending by the rules. */
export function shortGame(variant: string) {
  const { start } = rules.layout(variant);
  let seed = 1;
  const games = Array.from({ length: 40 }, () => {
    const moves: string[] = [];
    let { routes } = rules.position(variant, start);
    while (routes.length > 0 && moves.length < 90) {
      seed = (seed * 48271) % 2147483647;
      const route = routes[seed % routes.length]!;
      moves.push(route.full);
      routes = rules.position(variant, route.after).routes;
    }
    return moves;
  });
  return rules.replay(variant, start, games.toSorted((a, b) => a.length - b.length)[0]!);
}
