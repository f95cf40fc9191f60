// The analysis board's tab of whole lines.
import type { Page } from "@playwright/test";
import { currentMove, expectBoard, tree } from "./support/analysis";
import { button, expect, expectAccessible, test, visit } from "./support/test";

const lines = (page: Page) => page.locator(".whole-lines li");
const openOptions = (page: Page) => page.getByText("Engine options").click();

/** Two kings against one. The tables solve it, so its lines stop changing. */
const ENDING = "W:WK30,K31:BK1";

test("the number of lines is chosen, and kept", async ({ page }) => {
  await visit(page, "/en/analysis#tab=lines");
  await expect(lines(page)).toHaveCount(3);
  await expect(page.locator(".whole-lines")).toContainText(/Depth \d+ · [\d.]+[KM] positions/);
  await openOptions(page);
  await expectAccessible(page);
  await page.getByRole("radio", { name: "5" }).check();
  await expect(lines(page)).toHaveCount(5);
  await expect(page.locator(".engine-lines li")).toHaveCount(3);
  await page.reload();
  await expect(lines(page)).toHaveCount(5);
  await openOptions(page);
  await page.getByRole("radio", { name: "1" }).check();
  await expect(lines(page)).toHaveCount(1);
  await expect(page.locator(".arrow")).toHaveCount(1);
});

test("a line is previewed from any of its moves, and can be kept whole", async ({ page }) => {
  await visit(page, `/en/analysis?variant=english&fen=${ENDING}#tab=lines`);
  await expect(page.locator(".engine-proven")).toBeVisible();
  await expect(page.locator(".engine")).toHaveAttribute("data-state", "solved");
  const buttons = lines(page).first().getByRole("button");
  const moves = await buttons.allTextContents();
  expect(moves.length).toBeGreaterThan(3);
  const after = (plies: number) =>
    expectBoard(page, "english", moves.slice(0, plies).join(" "), ENDING);
  await buttons.nth(1).dblclick();
  await after(2);
  await page.keyboard.press("ArrowRight");
  await after(3);
  await page.reload();
  await after(3);
  await button(page, "Moves").click();
  await expect(tree(page).locator(".unsaved")).toHaveCount(moves.length);
  await button(page, "Keep it").click();
  await expect(tree(page).locator(".unsaved")).toHaveCount(0);
  await expect(tree(page).getByRole("button")).toHaveCount(moves.length);
  await expect(currentMove(page)).toContainText(moves[2]!);
});

test("the threat is what the opponent would play", async ({ page }) => {
  // The man on 18 can be taken, and cannot take.
  await visit(page, "/en/analysis?variant=english&fen=W:W18,29,30:B9,14#tab=lines");
  await openOptions(page);
  await page.getByRole("switch", { name: "Show the opponent’s threat" }).check();
  await expect(page.locator(".threat-line")).toContainText(/Black’s threat: \S+ 14x23/);
  await expect(page.locator(".arrow-bad")).toHaveCount(1);

  await visit(page, "/en/analysis?variant=english&fen=W:W32,10:B28#tab=lines");
  await expect(page.locator(".threat-line")).toHaveText("Black would have no move.");
  await expect(page.locator(".arrow-bad")).toHaveCount(0);
});

test("an infinite search has a worker of its own, which ends with it", async ({ page }) => {
  await visit(page, "/en/analysis?variant=international#tab=lines");
  await expect(lines(page)).toHaveCount(3);
  await openOptions(page);
  const engineWorker = () =>
    page.waitForEvent("worker", (it) => it.url().includes("/assets/worker-"));
  const started = engineWorker();
  const infinite = page.getByRole("switch", { name: "Think without a time limit" });
  await infinite.check();
  const first = await started;
  // Only that worker can now report a greater depth.
  const depth = async () => Number(/\d+/.exec(await page.locator(".engine-depth").innerText()));
  const before = await depth();
  await expect.poll(depth, { timeout: 40_000 }).toBeGreaterThan(before);
  await expect(page.locator(".engine")).toHaveAttribute("data-state", "thinking");

  const [second] = await Promise.all([
    engineWorker(),
    first.waitForEvent("close"),
    page.locator(".engine-lines button").first().click(),
  ]);
  await Promise.all([second.waitForEvent("close"), infinite.uncheck()]);
});

test("an infinite search whose worker cannot be loaded keeps its lines, and recovers", async ({
  page,
  context,
}) => {
  await visit(page, "/en/analysis?variant=international#tab=lines");
  await expect(lines(page)).toHaveCount(3);
  await context.route("**/assets/worker-*", (route) => route.abort());
  await openOptions(page);
  await page.getByRole("switch", { name: "Think without a time limit" }).check();
  const [engine, notice] = [page.locator(".engine"), page.locator(".engine-notice")];
  await expect(notice).toContainText("could not be loaded");
  const changes = await engine.evaluateHandle((element) => {
    const records: MutationRecord[] = [];
    const observer = new MutationObserver((seen) => records.push(...seen));
    observer.observe(element, { attributeFilter: ["data-state"] });
    return records;
  });
  const reconnect = () => page.evaluate(() => dispatchEvent(new Event("online")));
  await Promise.all([context.waitForEvent("requestfailed"), reconnect()]);
  await expect(button(notice, "Try again")).toBeEnabled();
  await expect(page.locator(".engine-lines li")).toHaveCount(3);
  expect(await changes.evaluate((records) => records.length)).toBe(0);

  await context.unrouteAll();
  await reconnect();
  await expect(engine).toHaveAttribute("data-state", "thinking");
  await expect(notice).toHaveCount(0);
});
