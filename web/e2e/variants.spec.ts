// What Pool, Italian, Spanish and Czech add to the page: mirrored boards, and rules of their own.
import type { Page } from "@playwright/test";
import { centre, drag, expectPlies, moveList, tap } from "./support/board";
import { button, expect, ready, test, visit } from "./support/test";

function play(page: Page, variant: string, fen: string, language = "en") {
  return visit(page, `/${language}/play?mode=device&variant=${variant}&fen=${fen}`);
}

test("a mirrored board has its playing corner at the right, for a mouse and a keyboard", async ({
  page,
}) => {
  for (const [variant, corner, opposite, from, to] of [
    ["italian", "32", "1", "22", "18"],
    ["spanish", "1", "32", "10", "14"],
  ] as const) {
    await visit(page, `/en/play?variant=${variant}&level=6&side=first`);
    const [near, far] = [await centre(page, corner), await centre(page, opposite)];
    expect(near.x - far.x).toBeGreaterThan(200);
    expect(near.y - far.y).toBeCloseTo(near.x - far.x, 0);
    await drag(page, from, to);
    await expectPlies(page, 2);
    await page.reload();
    await ready(page);
    await expect(moveList(page).first()).toHaveText(`${from}-${to}`);
  }
  await page.locator('[data-square="1"]').focus();
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator('[data-square="2"]')).toBeFocused();
});

test("each new rule is named when it refuses a move, and explained when it first applies", async ({
  page,
}) => {
  for (const [variant, fen, wrong, refusal, right, rule] of [
    ["italian", "W:W30:BK26", "30 21", "a man cannot take a king", "27", "men-spare-kings"],
    ["czech", "W:Wa3,Kf2:Bd6,b4,g3", "a3", "the king must capture", "f2 h4", "king-must-capture"],
    ["spanish", "W:W10:B13,K14", "10 17", "takes the most kings", "19", "most-kings"],
    ["italian", "W:WK30:B10,12,18,K20,K26,27", "30 23", "takes a king first", "5", "kings-first"],
  ] as const) {
    await play(page, variant, fen);
    await tap(page, ...wrong.split(" "));
    await expect(page.locator("main")).toContainText(refusal);
    await tap(page, ...right.split(" "));
    await expectPlies(page, 1);
    const link = page.locator(`[data-rule="${rule}"] a`);
    await expect(link).toHaveAttribute("href", `/en/guide/${variant}#${rule}`);
  }
});

test("the editor mirrors a position for a variant whose board is mirrored", async ({ page }) => {
  await visit(page, "/en/analysis?variant=english&fen=W:WK29:B1");
  await button(page, "Set up").click();
  await page.locator("select[name=variant]").selectOption("spanish");
  await expect(page.locator('[data-square="1"]')).toHaveAccessibleName(/White king/);
  await expect(page.locator('[data-square="29"]')).toHaveAccessibleName(/Black man/);
});
