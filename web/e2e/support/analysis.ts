import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import * as pdn from "../../src/generated/pdn";
import { rules } from "./board";
import { button } from "./test";

pdn.initSync({ module: readFileSync("src/generated/pdn_bg.wasm") });

export const tree = (page: Page) => page.locator(".tree");
export const currentMove = (page: Page) => page.locator(".tree [aria-current]");
export const rows = (page: Page) => page.locator(".file-games li");

/** Expects the position that `moves` lead to. */
export async function expectBoard(page: Page, variant: string, moves: string, fen?: string) {
  const start = rules.position(variant, fen ?? rules.layout(variant).start).fen;
  const { routes } = rules.replay(variant, start, moves.match(/\S+/g) ?? []);
  await expect(page.locator(".analysis")).toHaveAttribute(
    "data-fen",
    routes.at(-1)?.after ?? start,
  );
}

export async function paste(page: Page, text: string) {
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

export async function chooseFile(page: Page, name: string, content: string | Buffer) {
  await page.locator(".analysis-bar button").first().click();
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
  await page.locator("input[type='file']").setInputFiles(file);
}

export async function downloaded(page: Page, label: string) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, label).click(),
  ]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** Parses `text`, which must hold one game with no faults and no assumed variant. */
export function readBack(text: string) {
  const chunks = [Buffer.from(text)];
  const { games } = new pdn.Indexer({ next: () => chunks.pop() ?? new Uint8Array() }).read(2);
  expect(games).toHaveLength(1);
  const { tree, findings, assumed } = pdn.openGame(games[0]![1], 1);
  expect({ findings, assumed }).toEqual({ findings: [], assumed: false });
  return { ...tree!, tags: Object.fromEntries(tree!.tags) };
}

/** Turns the analysis engine off, to save CPU in a test that does not need it. */
export async function withoutEngine(page: Page) {
  await page.context().addInitScript(() => {
    if (location.protocol !== "http:") return;
    localStorage["naname.analysis-engine"] ??= JSON.stringify({ v: 1, data: false });
  });
}
