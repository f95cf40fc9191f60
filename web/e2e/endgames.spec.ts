import type { Page } from "@playwright/test";
import { tap } from "./support/board";
import { layoutShifts } from "./support/layout-shifts";
import { button, expect, expectAccessible, test, visit } from "./support/test";

function feedback(page: Page) {
  return page.locator(".drill-feedback");
}

function heading(page: Page) {
  return feedback(page).locator("h2 > span").first();
}

async function myTurn(page: Page) {
  await page.locator(".drill-panel[data-turn='mine']").waitFor();
}

async function play(page: Page, ...moves: string[]) {
  for (const move of moves) {
    await myTurn(page);
    await tap(page, ...move.split(/[-x]/));
  }
}

/** The pieces, as a screen reader has them. */
async function shown(page: Page) {
  await myTurn(page);
  return page.getByRole("grid").ariaSnapshot();
}

function kept(page: Page) {
  return page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("endgames")));
}

function drill(query: string) {
  return `/en/endgames?${query}`;
}

test("a beginner on a phone reads a lesson, and wins fresh positions", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page, "/ja/endgames");
  await page.getByRole("link", { name: "ムーブを持つ", exact: true }).click();
  await expect(page.locator(".drill-example")).toContainText("キングの間は4列");
  await page.locator(".stepper button").nth(3).click();
  await expect(page.locator(".drill-example")).toContainText("ムーブのおかげで勝てました");

  await button(page, "練習を始める").click();
  const first = await shown(page);
  await expect(feedback(page)).toContainText("真正面に立ちましょう");
  await expect(button(page, "別の局面")).toBeInViewport({ ratio: 1 });
  await button(page, "別の局面").click();
  await expect.poll(() => shown(page)).not.toBe(first);

  const best = /最短(\d)手/.exec((await heading(page).textContent())!)![1]!;
  for (let made = 0; made < Number(best); made++) {
    await myTurn(page);
    await button(page, "ヒント").click();
    await expect(feedback(page)).toContainText("正解");
    await play(page, /\d+[-x]\d+/.exec((await feedback(page).locator("p").textContent())!)![0]);
  }
  await expect(feedback(page)).toContainText(`かかった手数は${best}手。これが最善の手数です。`);
  await expect(feedback(page)).toContainText("使ったので、星は1つです。");
  await expect(button(page, "次の局面へ")).toBeInViewport({ ratio: 1 });
  await page.getByRole("link", { name: "ドリル一覧" }).click();
  await expect(page.getByRole("img", { name: /星1つ/ })).toHaveCount(1);
});

test("a move that throws the win away is reported at once, and a slow one is counted", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 600 });
  await visit(page, drill("drill=the-move&side=attack&fen=B:WK26:BK14"));
  await expect(heading(page)).toContainText("Best: 3 moves");
  expect(await layoutShifts(page)).toEqual([]);
  await play(page, "14-17");
  await expect(feedback(page)).toContainText(/14-17 throws the win away\. The reply 26-\d+ holds/);
  await expect(page.locator("#announcer")).toContainText("throws the win away");
  await expect(button(page, "Take it back")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await page.setViewportSize({ width: 740, height: 360 });
  await button(page, "Take it back").click();
  await expect(page.locator("#announcer")).toContainText("The starting position. Your move.");
  await play(page, "14-18");
  await expect(feedback(page)).toContainText("Best move. You can win in 2 more.");

  await visit(page, drill("variant=russian&drill=trapping-a-king&side=attack&fen=W:WKe5,Kh2:BKa7"));
  await play(page, "h2-g1", "e5-h2");
  await expect(feedback(page)).toContainText("Still a win, but one move slower.");
  await myTurn(page);
  await page.reload();
  await play(page, "h2-b8");
  await myTurn(page);
  await button(page, "Hint").click();
  await expect(feedback(page)).toContainText("Play g1x");
  await play(page, /g1x\w+/.exec((await feedback(page).locator("p").textContent())!)![0]);
  await expect(feedback(page)).toContainText("It took you 4 moves. The best possible is 3.");
});

test("a defender is told of a losing move, and holds the draw", async ({ page }) => {
  await visit(page, drill("drill=double-corner&side=defend&fen=W:WK6:BK15"));
  await myTurn(page);
  expect(await layoutShifts(page)).toEqual([]);
  await play(page, "6-2");
  await expect(feedback(page)).toContainText("6-2 throws the draw away. Your opponent wins in");
  await button(page, "Restart").click();
  await play(page, "6-1");
  await expect(feedback(page)).toContainText("You held the draw");
  await expect(feedback(page).getByRole("img")).toHaveAccessibleName(/three stars/);
  await expect
    .poll(() => kept(page))
    .toEqual(["naname.endgames-score.english.double-corner.defend"]);
});

test("tables are built once, and a damaged one is built again", async ({ page }) => {
  await page.addInitScript(() => {
    const built: number[] = [];
    Object.assign(window, { built });
    window.Worker = class extends Worker {
      constructor(...args: ConstructorParameters<typeof Worker>) {
        super(...args);
        this.addEventListener(
          "message",
          ({ data }) => data.building && built.push(data.building.done),
        );
      }
    };
  });
  const builtOnOpening = async () => {
    await visit(page, drill("drill=two-kings&side=attack"));
    await myTurn(page);
    return page.evaluate("built");
  };
  expect(await builtOnOpening()).toEqual([0, 1]);
  await page.evaluate(async () => {
    const answer = <T>(request: IDBRequest<T>) =>
      new Promise<T>((done) => request.addEventListener("success", () => done(request.result)));
    const database = await answer(indexedDB.open("naname-tables"));
    const files = () => database.transaction("files", "readwrite").objectStore("files");
    const file: Uint8Array = await answer(files().get("english/2k-1k"));
    file[100]! ^= 1;
    await answer(files().put(file, "english/2k-1k"));
    database.close();
  });
  expect(await builtOnOpening()).toEqual([1]);
  expect(await builtOnOpening()).toEqual([]);
});

test("a drill that could not be loaded can be tried again", async ({ page, context }) => {
  await context.route("**/tables_bg*.wasm", (route) => route.abort());
  await visit(page, drill("drill=the-move&side=defend"));
  await expect(feedback(page)).toContainText("could not be loaded");
  await context.unrouteAll();
  await button(page, "Try again").click();
  await myTurn(page);
});

test("an address with no drill in it says why", async ({ page }) => {
  await visit(page, drill("drill=petrov"));
  await expect(page.locator(".error-page")).toContainText("“petrov” is not a value of “drill”");
  await visit(page, drill("drill=the-move&side=attack&fen=B:W21-32:B1-12"));
  await expect(page.locator(".error-page")).toContainText("too many pieces");
  await visit(page, drill("drill=the-move&side=attack&fen=B:WK1:BK32"));
  await expect(feedback(page)).toContainText("no proven task");
  await button(page, "New position").first().click();
  await myTurn(page);
});

/** Asks for a hint, and plays it. */
async function playHint(page: Page) {
  await myTurn(page);
  await button(page, "Hint").click();
  const hint = /Play (?:any of )?(\d+[-x]\d+)/;
  await expect(feedback(page)).toContainText(hint);
  const move = hint.exec((await feedback(page).locator("p").textContent())!)![1]!;
  await play(page, move);
  return move;
}

test("repeating hinted moves earns one star, until the next day", async ({ page }) => {
  const stars = feedback(page).getByRole("img");
  await page.clock.setFixedTime("2027-03-01T09:00");
  await visit(page, drill("drill=the-move&side=attack&fen=B:WK26:BK14"));
  const moves = [await playHint(page), await playHint(page), await playHint(page)];
  await expect(stars).toHaveAccessibleName(/one star/);
  await page.reload();
  await expect(stars).toHaveAccessibleName(/one star/);
  await button(page, "Restart").click();
  await page.reload();
  await play(page, ...moves);
  await expect(stars).toHaveAccessibleName(/one star/);

  await page.clock.setFixedTime("2027-03-02T09:01");
  await button(page, "Restart").click();
  await play(page, ...moves);
  await expect(stars).toHaveAccessibleName(/three stars/);
});

test("a dealt position waits while the lesson is read, and through a reload", async ({ page }) => {
  await visit(page, drill("drill=two-kings&side=attack"));
  const dealt = await shown(page);
  await page.getByRole("radio", { name: "Lesson" }).check();
  await page.locator(".stepper button").nth(2).click();
  await page.reload();
  await expect(page.locator(".stepper button").first()).toBeEnabled();
  await expect(page.locator(".marked")).toHaveCount(4);
  await page.getByRole("radio", { name: "Attack" }).check();
  expect(await shown(page)).toBe(dealt);
  await page.reload();
  expect(await shown(page)).toBe(dealt);
});

test("holding out is announced and counted as soon as the goal is met", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 548 });
  await visit(page, drill("drill=two-kings&side=defend&fen=W:WK23:BK13,K24"));
  await myTurn(page);
  const goal = Number(/for (\d+)/.exec((await heading(page).textContent())!)![1]);
  for (let made = 0; made < goal; made++) {
    await expect(feedback(page)).not.toContainText("You held out");
    await playHint(page);
  }
  await expect(feedback(page)).toContainText(`You held outYou lasted ${goal} moves. You can last`);
  await expect(page.locator("#announcer")).toContainText(`You lasted ${goal} moves.`);
  await myTurn(page);
  expect(await kept(page)).toContain("naname.endgames-score.english.two-kings.defend");
});

test("a variant's drills are fetched when it is chosen, in its own squares and colours", async ({
  page,
  context,
}) => {
  await visit(page, drill("variant=english"));
  await context.route("**/en-spanish-*.js", (route) => route.abort());
  await page.locator("select[name=variant]").selectOption("spanish");
  await expect(page.getByRole("alert").filter({ hasText: "did not load" })).toBeVisible();
  await expect(page.locator(".drill-card")).toHaveCount(0);

  await page.locator("select[name=variant]").selectOption("pool");
  await page.getByRole("link", { name: "Trapping a king", exact: true }).click();
  await expect(page.locator(".drill-example")).toContainText("Only 5-1 wins. It takes White’s");
  await button(page, "Play the example").click();
  await play(page, "5-1", "1-5");
  await playHint(page);
  await expect(feedback(page)).toContainText("You won");
});
