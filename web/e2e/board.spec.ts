import type { Page } from "@playwright/test";
import { centre, drag, expectPlies, moveList, square, tap, typeMove } from "./support/board";
import { button, expect, test, visit } from "./support/test";

const TWO_ROUTES = "W:W27:B1,15,16,23,24";

type Finger = { x: number; y: number; id: number };

function setUp(page: Page, variant: string, fen = "", language = "en") {
  return visit(page, `/${language}/play?mode=device&variant=${variant}&fen=${fen}`);
}

test("a move is entered by drag, by taps, by its last square and by typing", async ({ page }) => {
  await setUp(page, "english");
  await drag(page, "11", "15");
  await tap(page, "23", "19");
  await tap(page, "13");
  await typeMove(page, "２２－１７");
  await expect(moveList(page)).toHaveText(["11-15", "23-19", "9-13", "22-17"]);
  await expect(square(page, "17")).toHaveAttribute("data-piece", "white man");
  await expect(page.locator(".last-square")).toHaveCount(2);
});

test("two captures between the same squares are asked about", async ({ page }) => {
  await setUp(page, "english", TWO_ROUTES);
  await tap(page, "27", "11");
  await button(page, "27x20x11 (takes 2)").click();
  await expect(square(page, "23")).toHaveAttribute("data-piece", "black man");
  await expect(square(page, "24")).not.toHaveAttribute("data-piece");
  await expect(page.getByRole("img", { name: "Has captured 2" })).toBeVisible();

  await button(page, "Undo").click();
  await tap(page, "27", "11", "23");
  await expect(moveList(page)).toHaveText(["27x18x11"]);
});

test("a half-entered capture must go on, and can be cancelled", async ({ page }) => {
  await setUp(page, "english", TWO_ROUTES);
  await tap(page, "27", "18", "14");
  await expect(page.locator(".refusal")).toContainText("The jump must go on");
  await button(page, "Cancel").click();
  await expectPlies(page, 0);
  await drag(page, "27", "20");
  await drag(page, "20", "11");
  await expect(moveList(page)).toHaveText(["27x20x11"]);
});

test("a capture may end where it began", async ({ page }) => {
  await setUp(page, "english", "W:WK26:B1,14,15,22,23");
  await tap(page, "26", "26");
  await expect(moveList(page)).toHaveText(["26x26"]);
  await expect(page.locator("[data-piece]")).toHaveCount(2);
});

test("a piece that must capture is marked, and a refusal says why", async ({ page }) => {
  await setUp(page, "brazilian", "W:Wa3,h2:Bd6,b4,g3", "ja");
  await expect(page.locator(".must-capture")).toHaveCount(1);
  await expect(square(page, "a3")).toHaveAccessibleName("a3、白のマン、この駒で取れます");
  await drag(page, "h2", "f4");
  await expect(page.locator(".refusal")).toContainText("いちばん多く取れる手（ここでは2個）");
  await typeMove(page, "z9-a1");
  await expect(page.locator(".refusal")).toContainText("c3-d4");
  await expectPlies(page, 0);
});

test("each hop of a capture is animated, unless motion is reduced", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await setUp(page, "russian", "W:Wh6:Bg7,c5,d2,a7");
  // Animations are noted as they begin, so that a slow machine cannot miss them.
  const hops = await page.evaluateHandle(() => {
    const seen: number[] = [];
    new MutationObserver(() => {
      const effect = document.querySelector(".moved")?.getAnimations()[0]?.effect;
      if (effect instanceof KeyframeEffect) seen.push(effect.getKeyframes().length - 1);
    }).observe(document.body, { subtree: true, childList: true });
    return seen;
  });
  await tap(page, "h6", "e1");
  await expect.poll(() => hops.jsonValue()).toContain(3);
  await expect(page.locator(".last-square")).toHaveCount(4);
  await expect(page.locator(".taken")).toHaveCount(3);
  await expect(square(page, "e1")).toHaveAttribute("data-piece", "white king");

  await page.emulateMedia({ reducedMotion: "reduce" });
  await button(page, "Undo").click();
  await hops.evaluate((seen) => seen.splice(0));
  await tap(page, "h6", "e1");
  await expectPlies(page, 1);
  expect(await hops.jsonValue()).toEqual([]);
});

test("the board flips, and the moves can be stepped through", async ({ page }) => {
  await setUp(page, "international");
  await tap(page, "32", "28", "19", "23");
  const before = await centre(page, "46");
  await button(page, "Flip the board").click();
  await expect.poll(() => centre(page, "5")).toEqual(before);

  await page.keyboard.press("ArrowLeft");
  await expect(square(page, "19")).toHaveAttribute("data-piece", "black man");
  await tap(page, "20", "25");
  await button(page, "Go to the start").click();
  await expect(square(page, "32")).toHaveAttribute("data-piece", "white man");
  await button(page, "Back to the game").click();
  await tap(page, "28", "19");
  await expect(moveList(page)).toHaveText(["32-28", "19-23", "28x19"]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a refusal does not hide the capture that it asks for", async ({ page }) => {
    for (const [fen, taps, wanted] of [
      ["B:W27,13:B1,24", ["1"], "24"],
      ["B:W18,30:B1,14", ["14", "18"], "23"],
    ] as const) {
      await setUp(page, "english", fen, "ja");
      await tap(page, ...taps);
      const refusal = (await page.locator(".refusal").boundingBox())!;
      const { y, height } = (await square(page, wanted).boundingBox())!;
      expect(y > refusal.y + refusal.height || y + height < refusal.y, fen).toBe(true);
    }
  });

  test("fingers play 10x10, and neither a drag nor a second finger moves the page", async ({
    page,
    context,
  }) => {
    await setUp(page, "international");
    expect((await square(page, "32").boundingBox())!.width).toBe(36);
    const browser = await context.newCDPSession(page);
    const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: Finger[]) =>
      browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    const on = async (name: string, id = 0) => ({ ...(await centre(page, name)), id });
    const swipe = async (...names: string[]) => {
      for (const [step, name] of names.entries())
        await touch(step ? "touchMove" : "touchStart", await on(name));
      await touch("touchEnd");
    };

    // Upwards, which is the way that the page could scroll: from a piece, and from an empty square.
    await swipe("32", "22", "2", "28");
    await swipe("30", "20", "10");
    await square(page, "19").tap();
    await square(page, "23").tap();
    await expectPlies(page, 2);

    // In mid-drag a second finger lands on another piece, spreads away as in a pinch, and lifts.
    await touch("touchStart", await on("28"));
    const first = await on("23");
    await touch("touchMove", first);
    await touch("touchStart", first, await on("34", 1));
    await touch("touchMove", first, await on("50", 1));
    await touch("touchEnd", await on("50", 1));
    await touch("touchMove", await on("19"));
    await touch("touchEnd");
    await expect(moveList(page)).toHaveText(["32-28", "19-23", "28x19"]);
    const view = () => [scrollY, visualViewport!.scale, document.documentElement.scrollWidth];
    expect(await page.evaluate(view)).toEqual([0, 1, 360]);
  });
});
