import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { square, tap } from "./support/board";
import { button, expect, recordAnnouncements, test, visit } from "./support/test";

const RED = "rgb(198, 31, 25)";

function chooseRedSet(page: Page) {
  return page.addInitScript(() =>
    localStorage.setItem("naname.settings", '{"v":2,"data":{"pieces":"american","coach":false}}'),
  );
}

const darkFace = (within: Page | Locator) => within.locator(".piece-black .piece-face").first();

test("choosing the red set changes pieces and words at once, in every tab", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await visit(other, "/ja/guide/rules");
  await visit(page, "/en/play?mode=device");
  await expect(page.locator("main")).toContainText("Black");
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "Red and white" }).check();
  await page.keyboard.press("Escape");
  await expect(darkFace(page.locator(".surface"))).toHaveCSS("fill", RED);
  await expect(square(page, "11")).toHaveAccessibleName("11, Red man");
  await expect.poll(() => page.locator("main").ariaSnapshot()).not.toMatch(/black/i);
  const said = await recordAnnouncements(page);
  await tap(page, "11", "15");
  await expect.poll(async () => (await said()).join()).toContain("Red");

  // The guide's word comes from CSS, and its figures are rendered one after another.
  const spoken = () => other.locator("main").ariaSnapshot();
  await expect.poll(spoken).toMatch(/先手は ?赤/);
  await expect.poll(spoken).not.toContain("黒");
});

test("with the red set, no page says black", async ({ page }) => {
  await chooseRedSet(page);
  for (const path of [
    "/en/",
    "/ja/play?variant=international&side=black",
    "/en/guide/variants",
    "/ja/puzzles",
    "/en/analysis",
  ]) {
    await visit(page, path);
    await expect(darkFace(page)).toHaveCSS("fill", RED);
    await expect.poll(() => page.locator("body").ariaSnapshot(), path).not.toMatch(/black|黒/i);
  }
});

test("the static page has the set and its words before the main script runs", async ({ page }) => {
  await chooseRedSet(page);
  await page.route("**/main-*.js", (route) => route.abort());
  await page.goto("/en/guide/rules");
  await expect(darkFace(page)).toHaveCSS("fill", RED);
  const prose = page.locator(".prose", { hasText: "moves first" }).first();
  expect(await prose.ariaSnapshot()).toContain("Red moves first");
  await expect(page.locator("html")).not.toHaveAttribute("data-ready");
});

test("a shared picture shows the set", async ({ page }) => {
  await chooseRedSet(page);
  await visit(page, "/en/analysis");
  await button(page, "Share").click();
  await page.getByRole("radio", { name: "Picture" }).check();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "SVG" }).click();
  const picture = readFileSync(await (await download).path(), "utf8");
  expect(picture).toContain(`fill="${RED}"`);
  expect(picture).toContain('stroke-dasharray="3px, 5px"');
  expect(picture).not.toContain("Black");
});

/** Runs in the page. Gives a board each width, and compares its coordinates' ink with the shapes. */
function measureCoordinates(surface: HTMLElement, widths: number[]) {
  const pen = document.createElement("canvas").getContext("2d")!;
  const shapes = [
    ...surface.querySelectorAll<SVGGeometryElement>(
      ".piece-edge, .piece-face, .must-capture, .target, .final-target, .taken, polyline, .arrow path",
    ),
  ].filter((shape) => !shape.closest(".victim"));
  return widths.map((width) => {
    surface.style.width = `${width}px`;
    const boxes = shapes.map((shape) => shape.getBoundingClientRect());
    const texts = [...surface.querySelectorAll<SVGTextElement>(".coordinates text")];
    const shown = texts.filter((text) => text.getClientRects().length > 0);
    const sizeOf = (text: SVGTextElement) => parseFloat(getComputedStyle(text).fontSize);
    const touches = (text: SVGTextElement) => {
      pen.font = `${10 * sizeOf(text)}px ${getComputedStyle(text).fontFamily}`;
      const ink = pen.measureText(text.textContent);
      const { x, y } = text.getStartPositionOfChar(0);
      const right = text.getEndPositionOfChar(text.textContent.length - 1).x;
      const top = y - ink.actualBoundingBoxAscent / 10;
      const bottom = y + ink.actualBoundingBoxDescent / 10;
      const points = [0, 0.25, 0.5, 0.75, 1].flatMap((across, _, steps) =>
        steps.map((down) => new DOMPoint(x + across * (right - x), top + down * (bottom - top))),
      );
      // The margin allows for the width of a stroke.
      const [box, margin] = [text.getBoundingClientRect(), 20 * text.getCTM()!.a];
      return shapes.some((shape, index) => {
        const near = boxes[index]!;
        const gap = Math.max(
          near.left - box.right,
          box.left - near.right,
          near.top - box.bottom,
          box.top - near.bottom,
        );
        if (gap > margin) return false;
        const toShape = shape.getCTM()!.inverse().multiply(text.getCTM()!);
        const isFilled = getComputedStyle(shape).fill !== "none";
        return points
          .map((point) => point.matrixTransform(toShape))
          .some(
            (point) => shape.isPointInStroke(point) || (isFilled && shape.isPointInFill(point)),
          );
      });
    };
    return {
      width,
      shown: shown.length,
      touching: shown.filter(touches).map((text) => text.textContent),
      pixels: Math.min(...shown.map((text) => sizeOf(text) * text.getCTM()!.a)),
    };
  });
}

test("coordinates are legible or left out, and touch no piece, ring or arrow", async ({ page }) => {
  const check = async (board: Locator, state: string) => {
    // The bold set has the widest outline.
    await page.evaluate(() => (document.documentElement.dataset["pieces"] = "bold"));
    await board.scrollIntoViewIfNeeded();
    const widths = [220, 230, 260, 288, 300, 328, 360, 410, 640];
    for (const { width, shown, touching, pixels } of await board.evaluate(
      measureCoordinates,
      widths,
    )) {
      expect(touching, `${state} at ${width}px`).toEqual([]);
      expect(pixels, `${state} at ${width}px`).toBeGreaterThan(8.99);
      if (width >= 288) expect(shown, `${state} at ${width}px`).toBeGreaterThan(5);
    }
  };
  for (const [query, taps] of [
    // The route of a capture, kings, rings, and the targets of a piece in hand
    ["fen=B:W18,K26,27,K28,30,K31:B14,K10,K11,12,1", "14 23"],
    ["variant=international&fen=W:WK46,31,K33,50,40:B14,K28,10,K11,20,K22", "46"],
    ["variant=international&fen=W:WK50,K46,35,36:BK4,15,16,K25", "50 6"],
    ["variant=russian&fen=W:WKa1,c1,Ke1,Kg1,a3,Ka5:Bb4,Ka7,h8", ""],
  ] as const) {
    await visit(page, `/en/play?mode=device&${query}`);
    await tap(page, ...taps.split(" ").filter(Boolean));
    await check(page.locator(".surface"), query);
  }
  await visit(page, "/en/guide/rules");
  const withArrows = await page.locator(".surface:has(.arrow)").all();
  expect(withArrows.length).toBeGreaterThan(2);
  for (const [index, board] of withArrows.slice(0, 4).entries())
    await check(board, `figure ${index}`);

  // The measurement does find numbers that are too large.
  const board = withArrows[0]!;
  await board.scrollIntoViewIfNeeded();
  await board.locator(".coordinates").evaluate((it) => void (it.style.fontSize = "34px"));
  expect((await board.evaluate(measureCoordinates, [360]))[0]!.touching).not.toEqual([]);
});

test("a new player gets the blue board, and a stored choice stays", async ({ page }) => {
  const squares = page.locator(".surface .squares-dark");
  await visit(page, "/en/play?mode=device");
  await expect(squares).toHaveCSS("stroke", "rgb(90, 116, 168)");
  await page.evaluate(() =>
    localStorage.setItem("naname.settings", '{"v":1,"data":{"board":"green"}}'),
  );
  await visit(page, "/en/play?mode=device");
  await expect(squares).toHaveCSS("stroke", "rgb(86, 124, 103)");
});
