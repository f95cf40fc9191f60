// Takes the pictures of link previews, from the site's own board and icon. The server draws any
// other position from those in `parts/` (src/site/picture.rs).
import { mkdirSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { test, visit } from "./support/test";

const FOLDER = "public/previews";
const SIZE = { width: 1200, height: 630 };
const SQUARE = 140;

/**
 * A page with no picture of its own has the home page's. The board is tilted and cut off, so that
 * nobody takes it for the puzzle that a link names.
 */
const SECTIONS = {
  home: {
    fen: "B:W17,19,21,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,9,10,11,12,15",
    en: "Play and learn<br>checkers",
    ja: "チェッカーを<br>遊ぶ・学ぶ",
  },
  guide: {
    fen: "B:W14,23,28,30,K3:B5,9,12,K21",
    en: "How to play<br>checkers",
    ja: "チェッカーの<br>ルールと遊び方",
  },
  puzzles: {
    fen: "B:W21,22,23,27,28,29,30,32:B1,2,4,5,6,9,10,15",
    en: "Checkers<br>puzzles",
    ja: "チェッカーの<br>次の一手",
  },
};

const STYLE = `
  body { margin: 0; height: 100vh; overflow: hidden; background: var(--brand); color: var(--on-brand);
    font: 700 68px/1.25 "Noto Sans CJK JP" }
  svg { width: 96px }
  .brand { display: flex; align-items: center; gap: 24px; color: var(--primary); font-size: 52px }
  .text { position: fixed; inset: 0 auto 0 64px; display: grid; align-content: center; gap: 32px }
  .side { position: fixed; inset: 0 auto 0 0; width: 312px; flex-direction: column; justify-content: center }
  .board { position: fixed; top: 35px; left: 320px; width: 560px; height: 560px;
    box-shadow: 0 0 0 8px var(--primary) }
  .tilted { top: 10px; left: 660px; width: 680px; height: 680px; rotate: 12deg }
  .stripes { position: fixed; inset: 0; background: linear-gradient(-45deg, #0000 90px, #fff1 0 150px,
    #0000 0 180px, #fff1 0 330px, #0000 0) }`;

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
    await site.addStyleTag({
      content: "svg text, .arrow { display: none } * { border-radius: 0 !important }",
    });
  };
  const icon = readFileSync("public/icon.svg", "utf8");
  await show(SECTIONS.home.fen);
  const colours = await site.evaluate(() => {
    const style = getComputedStyle(document.documentElement);
    const names = ["--brand", "--on-brand", "--primary"];
    return names.map((name) => `${name}: ${style.getPropertyValue(name)}`).join("; ");
  });
  const save = async (name: string, html: string, size = SIZE) => {
    await page.setViewportSize(size);
    await page.setContent(`<style>:root { ${colours} }${STYLE}</style>${html}`);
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
        <img class="board tilted" src="${board}">`,
      );
    }
  }

  await save(
    "parts/backdrop",
    `<div class="brand side">${icon}Naname</div><div class="board"></div><div class="stripes"></div>`,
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
