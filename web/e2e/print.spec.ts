// The printed game and the worksheet.
import type { Page } from "@playwright/test";
import { paste, tree, withoutEngine } from "./support/analysis";
import { centreOf, finger } from "./support/double-tap";
import { button, expect, expectAccessible, ready, test, visit } from "./support/test";

test.beforeEach(({ page }) => withoutEngine(page));

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });

async function pageCount(page: Page, format: string) {
  const pdf = await page.pdf({ format });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length;
}

test("a game is printed with its notes and the diagrams that were asked for", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage["naname.settings"] = '{"v":2,"data":{"theme":"dark","pieces":"american"}}';
  });
  await visit(page, "/en/analysis?variant=english");
  await paste(
    page,
    `[GameType "21"] [Black "Anna"] [White "Boris"] [Result "1-0"]
    1. 11-15 {[%cal G2218] <b>Usual.</b>} 23-19 (1... 22-18 2. 15x22) 2. 8-11 22-17 3. 4-8 *`,
  );
  await tree(page).getByText("23-19").click();
  await button(page, "Print").click();
  await page.getByRole("switch", { name: "A diagram of this position" }).check();
  await link(page, "Preview and print").click();
  await page.getByRole("radio", { name: "Only mine" }).check();
  const captions = page.locator("figcaption");
  await expect(captions).toHaveText(["After 1. 11-15White to move", "After 1… 23-19Black to move"]);
  await expect(page.locator(".paper .shape")).toHaveCount(1);
  await expect(page.locator(".paper-columns > p")).toHaveText([
    "1. 11-15",
    "<b>Usual.</b>",
    "1… 23-19",
    "1… 22-18 2. 15x22",
    "2. 8-11 22-17 3. 4-8",
    "Black wins",
  ]);
  await button(page, "1. 11-15").click();
  await button(page, "22-17").click();
  await expect(button(page, "22-17")).toBeFocused();
  await expectAccessible(page);
  await link(page, "日本語").click();
  await expect(captions).toHaveText(["1… 23-19 まで黒番", "2… 22-17 まで黒番"]);

  await page.emulateMedia({ media: "print" });
  await expect(page.locator(":is(a, input, h1):visible")).toHaveCount(0);
  await expect(page.locator(".paper")).toHaveCSS("color", "rgb(0, 0, 0)");
  expect(await pageCount(page, "A4")).toBe(1);
});

test("a worksheet is filled from three places, arranged, and printed with its answers apart", async ({
  page,
}) => {
  await visit(page, "/en/analysis?moves=11-15+22-18+15x22#at=1");
  await button(page, "Print").click();
  await button(page, "Add to worksheet").dblclick();
  await page.keyboard.press("Escape");
  await button(page, "Set up").click();
  await button(page, "Starting position").click();
  await button(page, "Worksheet").click();
  await button(page, "Add to worksheet").click();
  await visit(page, "/en/puzzles?variant=international");
  await button(page, "Add to worksheet").click();
  await link(page, "Worksheet (3)").click();

  await page.getByLabel("Title").fill("Tuesday class");
  await page.route("**/assets/*.json", (route) => route.abort());
  await button(page, "Add 6 puzzles").click();
  await expect(page.getByText("could not be loaded. Check your connection, then")).toBeVisible();
  await page.unrouteAll();
  await button(page, "Add 6 puzzles").press("Enter");
  const answers = page.locator(".paper-answers li");
  await expect(answers).toHaveCount(9);
  await button(page, "Edit number 2").click();
  await page.getByLabel("Answer", { exact: true }).fill("Any of seven moves");
  await page.keyboard.press("Escape");
  await button(page, "Move number 1 down").click();
  await expect(button(page, "Move number 2 down")).toBeFocused();
  await button(page, "Remove number 9").click();
  await button(page, "Remove all").click();
  await expect(button(page, "Print")).toBeDisabled();
  await page.reload();
  await button(page, "Undo").click();
  await expectAccessible(page);

  await link(page, "日本語").click();
  await page.waitForURL(/ja/);
  await ready(page);
  await expect(answers).toHaveCount(8);
  await expect(answers.nth(0)).toHaveText("Any of seven moves");
  await expect(answers.nth(1)).toHaveText("1… 22-18 2. 15x22");
  await expect(page.locator(".paper-sheet h2")).toHaveText(["Tuesday class", "Tuesday class"]);
  for (const format of ["A4", "Letter"]) expect(await pageCount(page, format), format).toBe(3);
});

test("a game with an error is printed with a note of it, from a link that was not clicked", async ({
  page,
}) => {
  await visit(page, "/en/analysis?moves=11-15");
  const openPreview = async () => {
    await button(page, "Print").click();
    await visit(page, (await link(page, "Preview and print").getAttribute("href"))!);
  };
  await openPreview();
  await expect(page.locator(".paper-main")).toHaveText("1. 11-15");
  await visit(page, "/en/analysis");
  await paste(page, '[GameType "21"] [Result "1-0"] 1. 11-15 22-18 2. 9-13 18-14 *');
  await page.locator(".findings").waitFor();
  await openPreview();
  await expect(page.locator("p.paper-comment")).toContainText("9-13");
});

/** How far above the foot of its page each exercise's number is printed, in points. */
async function printedHeights(page: Page, format: string) {
  // A PDF gives the places of links in plain text, and compresses everything else.
  await page.locator(".paper-exercise strong:not(:has(a))").evaluateAll((numbers) => {
    for (const number of numbers) number.innerHTML = `<a href="/">${number.textContent}</a>`;
  });
  const pdf = (await page.pdf({ format })).toString("latin1");
  return [...pdf.matchAll(/\/Rect \[\S+ (\S+)/g)].map(([, y]) => Number(y));
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 548 }, hasTouch: true });

  test("a double tap adds puzzles once, and their rows are printed apart", async ({ page }) => {
    await visit(page, "/en/print?count=12");
    const add = button(page, "Add 12 puzzles");
    const [touch, point] = [await finger(page), await centreOf(add)];
    await touch(point);
    await expect(page.getByRole("status").filter({ hasText: "12" })).toBeVisible();
    await touch(point, 150);
    await expect(add).toBeEnabled();
    await expect(page.locator(".paper-exercise")).toHaveCount(12);

    for (const format of ["A4", "Letter"]) {
      const heights = await printedHeights(page, format);
      const gaps = [0, 2, 6, 8].map((index) => heights[index]! - heights[index + 2]!);
      expect(Math.min(...gaps), format).toBeGreaterThan(200);
      // Rows that overlap are still far apart, but no longer evenly.
      expect(Math.max(...gaps) - Math.min(...gaps), format).toBeLessThan(2);
    }
  });
});
