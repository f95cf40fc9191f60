import type { BrowserContext, BrowserContextOptions, Page } from "@playwright/test";
import { expectPlies, tap } from "./board";
import { test as base, button, expect, visit, watchErrors } from "./test";

/** Opens a page on another device. */
export type Device = (path: string, options?: BrowserContextOptions) => Promise<Page>;

export const test = base.extend<{ device: Device }>({
  device: async ({ browser }, use) => {
    const opened: [BrowserContext, string[]][] = [];
    await use(async (path, options) => {
      const context = await browser.newContext(options);
      opened.push([context, watchErrors(context)]);
      const page = await context.newPage();
      await visit(page, path);
      return page;
    });
    for (const [context] of opened) await context.close();
    expect(opened.flatMap(([, errors]) => errors)).toEqual([]);
  },
});

/** Creates an English game with `black` as Black, and has a new device join as White. */
export async function startOnlineGame(
  black: Page,
  device: Device,
  options: object = {},
  origin = "",
) {
  const data = { side: "black", ...options };
  const created = await black.request.post(`${origin}/api/games`, { data });
  const { id, token } = await created.json();
  await visit(black, `${origin}/g/${id}#seat=${token}`);
  const white = await device(`${origin}/g/${id}`);
  await button(white, "Join the game").click();
  await expect(black.locator(".status")).toContainText("Your move.");
  await expectPlies(white, 0);
  return { white, id: id as string };
}

export function result(page: Page) {
  return page.locator(".result");
}

/** Plays a move of each side, which starts the clocks. */
export async function bothMove(black: Page, white: Page) {
  await tap(black, "11", "15");
  await expectPlies(white, 1);
  await tap(white, "24", "20");
  await expectPlies(black, 2);
  await expect(button(white, "Resign")).toBeVisible();
}

/** The game as the server has it. */
export async function serverState(page: Page, id: string) {
  return (await page.request.get(`/api/games/${id}`)).json();
}

export async function resign(page: Page) {
  await button(page, "Resign").click();
  await page.getByRole("dialog").locator(".button-primary").click();
}
