// The player's own mistakes, the daily practice and the run against the clock.
import type { Page } from "@playwright/test";
import { expectPlies, rules, typeMove } from "./support/board";
import { logMistake, stored } from "./support/practice";
import { button, expect, expectAccessible, test, visit } from "./support/test";

test.use({ viewport: { width: 375, height: 548 }, reducedMotion: "reduce" });

const feedback = (page: Page) => page.locator(".puzzle-feedback");
const link = (page: Page, name: string) => page.getByRole("link", { name });

test("the daily practice has a mistake, new puzzles and an ending, and outlives midnight", async ({
  page,
  context,
}) => {
  const atStep = (tab: Page, step: number) =>
    expect(tab.getByRole("img", { name: `Step ${step} of 6` })).toBeVisible();
  await context.clock.setSystemTime("2027-03-01T23:50");
  await logMistake(page);
  await visit(page, "/en/daily");
  await expectPlies(page, 1);
  await button(page, "Show the answer").click();
  await page.reload();
  await expect(feedback(page)).toContainText("This is the answer.");
  await expect(button(page, "Next puzzle")).toBeInViewport({ ratio: 1 });
  await button(page, "Next puzzle").press("Enter");

  await expect(feedback(page)).toContainText("In your game you played 15-18");
  await typeMove(page, "15-18");
  await expect(feedback(page)).toContainText("The same 15-18 again.They reply");
  await button(page, "Try again").press("Enter");
  await typeMove(page, "9-14");
  await expect(feedback(page)).toContainText("9-14 is as good as 8-11.");
  await expect(link(page, "Lesson:")).toHaveAttribute("href", /lessons\?variant=english&topic=/);
  await button(page, "Why was it wrong?").press("Enter");
  await expect(feedback(page)).toContainText("You played 15-18. This");
  await expect(page.locator(".line-moves button").first()).toHaveText("15-18");
  await expectAccessible(page);

  await context.clock.setSystemTime("2027-03-02T00:05");
  const other = await context.newPage();
  await visit(other, "/en/daily");
  await button(other, "Next puzzle").press("Enter");
  await atStep(page, 3);
  await other.close();
  for (const step of [3, 4, 5]) {
    await atStep(page, step);
    await expect(button(page, "Show the answer")).toBeEnabled();
    await button(page, "Show the answer").press("Enter");
    await button(page, step < 5 ? "Next puzzle" : "Last step").press("Enter");
  }

  await link(page, "Play the ending").click();
  await expect(page).toHaveURL(/drill=the-move&side=attack&daily=1/);
  await visit(page, `${page.url()}&fen=B:WK26:BK14`);
  while (!(await link(page, "Finish").isVisible())) {
    await page.locator(".drill-panel[data-turn=mine]").waitFor();
    await button(page, "Hint").press("Enter");
    await expect(page.locator(".drill-feedback")).toHaveAttribute("data-tone", "hint");
    const hint = await page.locator(".drill-feedback p").textContent();
    await typeMove(page, /\d+[-x]\d+/.exec(hint!)![0]);
    await expect(page.locator(".drill-feedback p")).not.toHaveText(hint!);
    await page.locator(".drill-panel:not([data-turn=waiting])").waitFor();
  }
  await link(page, "Finish").click();
  await expect(page.locator(".puzzle-score")).toContainText(
    /Day 1.*0 of 5.*0 of 1.*Ending: solved/,
  );
  await expectAccessible(page);
  await button(page, "Start today’s practice").press("Enter");
  await atStep(page, 1);
});

test("a run keeps its clock through a reload, and its misses can be replayed", async ({ page }) => {
  await page.clock.setFixedTime("2027-03-01T09:00:00");
  await visit(page, "/en/puzzles?variant=russian");
  await button(page, "More").click();
  await link(page, "Against the clock").click();
  await button(page, "Start").press("Enter");
  await expectPlies(page, 1);
  const { puzzles } = await stored(page, "puzzle-run");
  for (let ply = 1; ply < puzzles[0].moves.length; ply += 2) {
    await expectPlies(page, ply);
    await typeMove(page, puzzles[0].moves[ply]);
  }
  await expect(page.locator(".run")).toHaveAttribute("data-puzzle", "1");
  await expectPlies(page, 1);
  const right = rules.replay("russian", puzzles[1].fen, puzzles[1].moves).routes[1]!;
  const wrong = rules
    .position("russian", right.before)
    .routes.find((it) => it.after !== right.after);
  await typeMove(page, wrong!.full);
  await expect(page.getByRole("heading", { name: "1 solved" })).toBeVisible();

  await page.clock.setFixedTime("2027-03-01T09:00:59.500");
  await page.reload();
  await expect(page.locator(".run")).toHaveAttribute("data-puzzle", "2");
  await expect(page.getByRole("timer")).toHaveText(/^1:(50|4\d)$/);
  await expectAccessible(page);

  await page.clock.setFixedTime("2027-03-01T09:02:50");
  await expect(page.locator(".puzzle-score")).toContainText("1 solvedYour best so far!");
  await link(page, "Try the ones you missed").press("Enter");
  await expectPlies(page, 1);
  await typeMove(page, right.full);
  await expect(feedback(page)).toContainText(/Solved!|That’s the move!/);
  expect((await stored(page, "puzzle-standing.russian"))?.rating ?? 700).toBe(700);
  expect(await stored(page, "puzzle-run-best")).toEqual({ russian: 1 });
});
