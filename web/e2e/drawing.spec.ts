// Arrows and rings on the analysis board.
import type { Page } from "@playwright/test";
import { downloaded, expectBoard, paste, readBack, tree, withoutEngine } from "./support/analysis";
import { centre, square, tap } from "./support/board";
import {
  button,
  expect,
  expectAccessible,
  ready,
  recordAnnouncements,
  test,
  visit,
} from "./support/test";

test.beforeEach(({ page }) => withoutEngine(page));

async function expectShapes(page: Page, ...shapes: string[]) {
  const drawn = () =>
    page
      .locator(".shape-layer .shape")
      .evaluateAll((all) => all.map((it) => `${it.classList[1]!.slice(6)} ${it.dataset["shape"]}`));
  await expect.poll(drawn).toEqual(shapes);
}

async function rightDrag(page: Page, from: string, to: string, ...keys: string[]) {
  const [start, end] = [await centre(page, from), await centre(page, to)];
  for (const key of keys) await page.keyboard.down(key);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down({ button: "right" });
  await page.mouse.move(end.x, end.y, { steps: 2 });
  await page.mouse.up({ button: "right" });
  for (const key of keys) await page.keyboard.up(key);
}

test("the mouse draws on one position, and that travels in the PDN, the picture and the link", async ({
  page,
}) => {
  await visit(page, "/en/analysis?variant=english");
  await paste(
    page,
    '[GameType "21"] {[%csl Y05,O09]} 1. 11-15 {[%cal G2218] Usual.} ({[%csl R14] Or} 1. 9-14) *',
  );
  await expectShapes(page, "yellow 5 5");
  await expect(tree(page)).toHaveText("1. 11-15Usual.Or1. 9-14");
  await rightDrag(page, "9", "14");
  await rightDrag(page, "12", "12", "Shift");
  await rightDrag(page, "1", "32", "Alt");
  await rightDrag(page, "5", "5", "Shift", "Alt");
  const drawn = ["red 12 12", "green 9 14", "blue 1 32"];
  await expectShapes(page, ...drawn);
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await expectShapes(page, "yellow 5 5", "red 12 12", "green 9 14");
  await page.keyboard.press("Control+Shift+z");
  await button(page, "Redo").click();
  await expectShapes(page, ...drawn);
  await expect(button(page, "Redo")).toBeDisabled();

  const said = await recordAnnouncements(page);
  await tap(page, "11", "15");
  await expectShapes(page, "green 22 18");
  await expect.poll(said).toContain("Drawn here: Green arrow from 22 to 18.");
  await page.keyboard.press("ArrowLeft");
  await expectShapes(page, ...drawn);

  await button(page, "Share").click();
  const link = page.locator(".copyable input").first();
  await expect(link).toHaveValue(/pdn=/);
  const url = await link.inputValue();
  await page.getByRole("radio", { name: "PDN" }).check();
  const { nodes } = readBack(await page.locator(".copyable textarea").inputValue());
  expect(nodes[0]?.commands).toBe("[%csl R12] [%cal G0914,B0132] [%csl O09]");
  await page.getByRole("radio", { name: "Picture" }).check();
  expect(String((await downloaded(page, "Save SVG")).bytes)).toContain('data-shape="1 32"');
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await visit(page, url);
  await expectShapes(page, ...drawn);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 548 }, hasTouch: true });

  test("a finger and the keys draw in the drawing mode, and move no piece", async ({ page }) => {
    await visit(page, "/en/analysis?variant=russian");
    await button(page, "Arrows").tap();
    await button(page, "Red").tap();
    const session = await page.context().newCDPSession(page);
    for (const [type, name] of [["touchStart", "c3"], ["touchMove", "d4"], ["touchEnd"]] as const) {
      const touchPoints = name ? [await centre(page, name)] : [];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await square(page, "e3").tap();
    await expectShapes(page, "red e3 e3", "red c3 d4");
    await expectAccessible(page);

    await page.reload();
    await ready(page);
    await square(page, "g3").focus();
    for (const key of ["3", "Enter", "e", "Enter", "Enter", "Enter", "Enter", "Escape"])
      await page.keyboard.press(key);
    await expectShapes(page, "red e3 e3", "blue h4 h4", "red c3 d4", "blue g3 h4");
    await expectBoard(page, "russian", "");
    await button(page, "Clear this position’s arrows and rings").tap();
    await expectShapes(page);
    await button(page, "Stop drawing").tap();
    await square(page, "c3").tap();
    await square(page, "d4").tap();
    await expectBoard(page, "russian", "c3-d4");
  });
});
