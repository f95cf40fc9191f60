// The strategy course. Its content is checked by unit tests and by tests/guide.
import type { Page } from "@playwright/test";
import { square, tap } from "./support/board";
import { button, expect, expectAccessible, ready, test, visit } from "./support/test";

test.use({ viewport: { width: 375, height: 548 }, reducedMotion: "reduce" });

const words = (page: Page) => page.locator(".lesson-words");

async function expectAllInView(page: Page) {
  for (const part of [".layout-title", ".board", ".lesson-words", ".lesson-controls"]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  }
}

test("a lesson is played from a topic's link to its practice, and stays done", async ({ page }) => {
  const mistakes = [
    {
      fen: "B:W14,16,25:B2,6,7",
      played: "6-9",
      best: ["7-10", "14x7", "2x20"],
      replies: ["14x5"],
      mark: "blunder",
      topic: "shot",
    },
  ];
  const data = [{ key: "a", variant: "english", side: "black", at: 1, accuracy: 50, mistakes }];
  await page.addInitScript(
    (log) => (localStorage["naname.review-log"] ??= log),
    JSON.stringify({ v: 1, data }),
  );
  await visit(page, "/en/lessons?variant=english&topic=shot");
  await expect(page.locator("h1")).toHaveText("Two for one");
  await expectAllInView(page);
  await button(page, "Next").press("Enter");
  await expect(words(page)).toContainText("White had to take");
  await tap(page, "11", "18", "25");
  await expect(words(page)).toContainText("One man given");
  await button(page, "Next").press("Enter");
  await expect(words(page)).toBeFocused();

  await tap(page, "6", "9");
  await expect(words(page)).toContainText("White lands on the edge");
  await expect(square(page, "5")).toHaveAttribute("data-piece");
  await button(page, "Try again").press("Enter");
  await button(page, "Hint").press("Enter");
  await expect(page.locator(".board .arrow")).toHaveCount(0);
  await button(page, "Show the move").press("Enter");
  await expect(page.locator(".board .arrow")).toHaveCount(1);
  await tap(page, "7", "10");
  await expect(words(page)).toContainText("Now collect");

  await page.getByRole("link", { name: "日本語" }).click();
  await expect(words(page)).toContainText("取り返しましょう");
  await page.reload();
  await ready(page);
  await expectAllInView(page);
  await tap(page, "2", "11", "20");
  await button(page, "次へ").press("Enter");
  await tap(page, "14", "18");
  await expect(words(page)).toContainText("どきました");
  await tap(page, "16", "23", "30");
  await button(page, "次へ").press("Enter");

  await expect(words(page)).toContainText("レッスンをクリア");
  await expect(page.locator(".button-primary")).toHaveAttribute("href", /theme=two_for_one/);
  await expectAccessible(page);
  await page.locator(".lesson-mistake").click();
  await expect(square(page, "25")).toHaveAttribute("data-piece");
  await visit(page, "/en/lessons?variant=english");
  await expect(page.locator("[data-state=done] h2")).toHaveText("Two for one");
  await expect(page.locator("[data-state=next] h2")).toHaveText("Keep your men safe");
  await page.getByRole("combobox", { name: "Rules" }).selectOption("russian");
  await expect(page.locator("[data-state=done]")).toHaveCount(0);
});

test("a refutation plays itself, and the computer answers an unlisted move", async ({ page }) => {
  await visit(page, "/en/lessons?lesson=exchanges&step=3");
  await tap(page, "6", "9");
  await expect(square(page, "10")).toHaveAttribute("data-piece");
  await expect(words(page)).toContainText("An even swap");
  await button(page, "Try again").click();
  await tap(page, "3", "8");
  await expect(words(page)).toContainText("not the move we are after");
  await expect(page).toHaveURL(/moves=3-8\+\d/);
});

test("a shared lesson is played on a mirrored board, and only its own course is fetched", async ({
  page,
}) => {
  const courses = new Set<string>();
  page.on("request", (request) => {
    const [, variant] = /assets\/en-([a-z]+)-[\w-]{8}\.js$/.exec(request.url()) ?? [];
    if (variant) courses.add(variant);
  });
  await visit(page, "/en/lessons?variant=italian&topic=shot&step=2");
  await expectAllInView(page);
  await tap(page, "27", "22");
  await expect(words(page)).toContainText("Black had no choice");
  await tap(page, "30", "23", "16");
  await expect(words(page)).toContainText("safe to bring Black so close");
  expect([...courses]).toEqual(["italian"]);

  await visit(page, "/en/lessons?variant=italian");
  const [rules, titles] = [page.getByRole("combobox", { name: "Rules" }), page.locator("li h2")];
  await expect(titles).toContainText(["Use the majority rule", "The king’s privileges"]);
  await page.route("**/assets/en-spanish-*", (route) => route.abort());
  await rules.selectOption("spanish");
  await expect(page.locator(".lesson-list [role=alert]")).toContainText("did not load");
  await rules.selectOption("czech");
  await expect(titles).toContainText(["Make the king capture"]);
  await expect(page.locator(".lesson-list [role=alert]")).toHaveCount(0);
});
