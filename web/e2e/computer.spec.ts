import { expectPlies, moveList, rules, shownPosition, tap, typeMove } from "./support/board";
import { choose } from "./support/home";
import { button, expect, ready, test, visit } from "./support/test";

test("a first game is one click away, and the choices are remembered", async ({ page }) => {
  await visit(page, "/");
  await button(page, "Play").click();
  await expect(page.locator("#announcer")).toHaveText(
    "English checkers. You are Black. Your move.",
  );
  await tap(page, "11", "15");
  await expectPlies(page, 2);

  await visit(page, "/en/");
  await choose(page, /Russian/, /Second/, /level 2/);
  await visit(page, "/en/");
  await button(page, "Play").click();
  await expectPlies(page, 1);
  await expect(moveList(page)).toHaveText([/^[a-h]3-[a-h]4$/]);
  await expect(page.getByRole("group", { name: "White" })).toContainText("Mochi, level 2");
});

const RESULTS = {
  en: { won: "You won", lost: "You lost", drawn: "Draw" },
  ja: { won: "あなたの勝ち", lost: "あなたの負け", drawn: "引き分け" },
};

for (const [variant, language] of [
  ["english", "en"],
  ["russian", "ja"],
  ["brazilian", "en"],
  ["international", "ja"],
] as const) {
  test(`a whole ${variant} game against the computer ends as the rules say`, async ({ page }) => {
    await page.clock.install();
    await visit(page, `/${language}/play?variant=${variant}&level=6`);
    for (let plies = 0; !(await page.locator(".result").isVisible()); plies += 2) {
      const { routes } = await shownPosition(page, variant);
      await typeMove(page, routes[0]!.full);
      // Skips the pause before the computer's answer.
      await page.clock.fastForward(1000);
      await page
        .locator(`.result, [data-plies="${plies + 2}"]`)
        .first()
        .waitFor();
    }
    const { start, firstMover } = rules.layout(variant);
    const { ending } = rules.replay(variant, start, await moveList(page).allTextContents());
    const { winner, reason } = ending!;
    const result = !winner ? "drawn" : winner === firstMover ? "won" : "lost";
    await expect(page.locator(".result h2")).toHaveText(RESULTS[language][result]);
    await expect(page.locator(".result")).toHaveAttribute("data-reason", reason);
  });
}

test("a move is undone, a draw declined, and the game resigned", async ({ page }) => {
  // Nine men up, the computer has no reason to agree.
  await visit(page, "/en/play?fen=B:W21-32:B1,2,11");
  await tap(page, "11", "15");
  await expectPlies(page, 2);
  await button(page, "Undo").click();
  await expectPlies(page, 0);
  await button(page, "Offer draw").click();
  await expect(page.locator("main")).toContainText("Mochi would rather play on.");
  await button(page, "Resign").click();
  await button(page, "Yes, resign").click();
  await expect(page.locator(".result")).toContainText("You resigned.");
});

test("even without animation, a move stays to be seen before it is answered", async ({ page }) => {
  await page.clock.install();
  await visit(page, "/en/play?level=1&fen=B:W22,32:B1,14");
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await tap(page, "14", "18");
  await page.clock.runFor(400);
  await expectPlies(page, 2);
  // With the engine loaded, only the pause stands between a move and its answer.
  await button(page, "Undo").click();
  await tap(page, "14", "18");
  await button(page, "Flip the board").click();
  await expectPlies(page, 1);
  await page.clock.runFor(400);
  await expectPlies(page, 2);
});

test("a computer that stands worse takes a draw", async ({ page }) => {
  await visit(page, "/en/play?fen=B:W30,31,32:B1-8");
  await button(page, "Offer draw").click();
  await expect(page.locator(".result")).toContainText("Both sides agreed to a draw.");
});

test("the computer answers after a reload, and after its download has failed", async ({
  page,
  context,
}) => {
  await context.route("**/engine_bg*", (route) => route.abort());
  await visit(page, "/en/play?variant=english");
  await tap(page, "11", "15");
  await expect(page.locator(".engine-notice")).toContainText("could not be loaded");
  await page.reload();
  await ready(page);
  await expectPlies(page, 1);
  await button(page, "Try again").waitFor();
  await context.unrouteAll();
  await expectPlies(page, 2);
});
