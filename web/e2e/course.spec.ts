// The guide's course and its quiz on square names, when they are left and resumed.
import { readFileSync } from "node:fs";
import { tap } from "./support/board";
import { button, expect, test, visit } from "./support/test";

test("the course starts again from its first task, even if that is on the board", async ({
  page,
}) => {
  const text = readFileSync("content/guide/en/course.md", "utf8");
  const [, ...others] = [...text.matchAll(/^::: task (\S+)/gm)].map(([, id]) => id);
  await page.addInitScript((data) => {
    localStorage["naname.guide-course"] ??= JSON.stringify({ v: 1, data });
  }, others);
  await visit(page, "/en/guide/course");
  const course = page.locator(".course");
  await tap(course, "10", "15");
  await course.locator(".course-progress").getByRole("button").click();
  await expect(course.locator("figure")).toHaveAttribute("data-stage", "start");
  await tap(course, "10", "15");
  await button(course, "Next task").click();
  await expect(course.locator("[aria-current=step]")).toHaveText("2");
});

test("the open task and a round of the quiz outlive leaving their pages", async ({ page }) => {
  await visit(page, "/en/guide/course");
  const [course, quiz] = [page.locator(".course"), page.locator(".square-quiz")];
  await course.locator(".course-steps button").nth(4).click();
  await visit(page, "/en/guide/notation#drill");
  await quiz.getByRole("radio", { name: "Russian" }).check();
  await button(quiz, "Start").click();
  await tap(quiz, (await quiz.getByRole("status").getAttribute("data-wanted"))!);
  await expect(quiz).toContainText("2 / 10");
  const question = await quiz.getByRole("status").textContent();
  await page.reload();
  await expect(quiz.getByRole("status")).toHaveText(question!);
  await expect(quiz).toContainText("2 / 10");
  await visit(page, "/en/guide/course");
  await expect(course.locator("[aria-current=step]")).toHaveText("5");
});
