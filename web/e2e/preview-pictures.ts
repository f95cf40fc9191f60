// Takes the pictures of link previews, from the site's own board and icon. The server draws any
// other position from those in `parts/` (src/site/picture.rs).
import { mkdirSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { test, visit } from "./support/test";

const FOLDER = "public/previews";
const SIZE = { width: 1200, height: 630 };
const SQUARE = 140;

/** A page with no picture of its own has the home page's. */
const SECTIONS = {
  home: {
    fen: "B:W17,19,21,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,9,10,11,12,15",
    en: "Play and learn checkers",
    ja: "チェッカーを<br>遊ぶ・学ぶ",
  },
  guide: {
    fen: "B:W14,23,28,30,K3:B5,9,12,K21",
    en: "How to play checkers",
    ja: "チェッカーの<br>ルールと<br>遊び方",
  },
  puzzles: {
    fen: "B:W21,22,23,27,28,29,30,32:B1,2,4,5,6,9,10,15",
    en: "Can you find the best move?",
    ja: "チェッカーの<br>次の一手",
  },
};

const STYLE = `
  body { margin: 0; background: var(--ground); color: #fff; font: 700 64px/1.25 "Noto Sans CJK JP" }
  svg { width: 88px; border-radius: 22%; outline: 3px solid #fff6 }
  .board { position: absolute; top: 35px; width: 560px; height: 560px; outline: 9px solid #0005; border-radius: 2px }
  .text { position: absolute; inset: 0 660px 0 64px; display: grid; align-content: center; gap: 36px }
  .brand { display: flex; align-items: center; gap: 24px; font-size: 48px }
  .side { position: absolute; inset: 0 auto 0 0; width: 311px; flex-direction: column; justify-content: center }`;

/** A picture of the smallest rectangle around the squares that `selector` finds. */
async function capture(page: Page, selector: string, { right = 0, inset = 0 } = {}) {
  const boxes = await page
    .locator(selector)
    .evaluateAll((squares) => squares.map((it) => it.getBoundingClientRect().toJSON() as DOMRect));
  const [x, y] = [Math.min(...boxes.map((it) => it.x)), Math.min(...boxes.map((it) => it.y))];
  const side = Math.max(...boxes.map((it) => it.right)) - x;
  const [width, height] = [side - 2 * inset, side - 2 * inset];
  const clip = { x: x + right * side + inset, y: y + inset, width, height };
  return `data:image/png;base64,${(await page.screenshot({ clip })).toString("base64")}`;
}

test("the pictures of link previews", async ({ browser, page }) => {
  const site = await browser.newPage({
    viewport: { width: 1280, height: 900 },
    deviceScaleFactor: 2,
    bypassCSP: true,
    reducedMotion: "reduce",
  });
  const show = async (fen: string) => {
    await visit(site, `/en/analysis?fen=${fen}`);
    await site.locator("[data-square]").first().waitFor();
    await site.addStyleTag({ content: "svg text, .arrow { display: none }" });
  };
  const icon = readFileSync("public/icon.svg", "utf8");
  const ground = /fill="(#\w+)"/.exec(icon)![1];
  const save = async (name: string, html: string, size = SIZE) => {
    await page.setViewportSize(size);
    await page.setContent(`<style>:root { --ground: ${ground} }${STYLE}</style>${html}`);
    await page.screenshot({ path: `${FOLDER}/${name}.png` });
  };
  mkdirSync(`${FOLDER}/parts`, { recursive: true });

  for (const [section, { fen, ...titles }] of Object.entries(SECTIONS)) {
    await show(fen);
    const board = await capture(site, "[data-square]");
    for (const [language, title] of Object.entries(titles)) {
      await save(
        `${language}-${section}`,
        `<div class="text" lang="${language}"><div class="brand">${icon}Naname</div><div>${title}</div></div>
        <img class="board" style="right: 35px" src="${board}">`,
      );
    }
  }

  await save(
    "parts/backdrop",
    `<div class="brand side">${icon}Naname</div><div class="board" style="left: 320px"></div>`,
  );
  // No two of these pieces touch, so no capture is marked. The inset keeps the neighbours' colour out.
  await show("B:W25,K27:B9,K11");
  const squares = [await capture(site, '[data-square="18"]', { right: 1, inset: 1 })];
  for (const name of [18, 25, 27, 9, 11]) {
    squares.push(await capture(site, `[data-square="${name}"]`, { inset: 1 }));
  }
  const row = squares.map((src) => `<img src="${src}" width="${SQUARE}" height="${SQUARE}">`);
  await save("parts/squares", `<div style="display: flex">${row.join("")}</div>`, {
    width: squares.length * SQUARE,
    height: SQUARE,
  });
});
