import type { Locator, Page } from "@playwright/test";
import { expectPlies, moveList, rules, shortGame, square, tap, typeMove } from "./support/board";
import { button, expect, expectAccessible, test, visit } from "./support/test";

/** White walks into a three-for-four, and Black overlooks it. */
const TRAP = { variant: "international", moves: "32-28 18-23 37-32 12-18" };
const TRAP_ROUTES = rules.replay(
  TRAP.variant,
  rules.layout(TRAP.variant).start,
  TRAP.moves.split(" "),
).routes;

async function openReview(page: Page, query: Record<string, string>, language = "en") {
  await visit(page, `/${language}/review?${new URLSearchParams(query)}`);
  await finished(page);
}

async function finished(page: Page) {
  await expect(page.locator(".review")).toHaveAttribute("data-finished", "true", {
    timeout: 60_000,
  });
}

const reason = (page: Page) => page.locator(".review-reason");
const heading = (page: Page) => page.getByRole("heading", { level: 2 });
const study = (page: Page) => page.locator(".controls .button-primary").click();
const lineMoves = (page: Page) => page.locator(".line-moves button");

/** If the sentence counts pieces, the line that is shown for it must take just so many. */
async function expectTradeOnBoard(page: Page, variant: string, played: rules.Route) {
  const numbers = ["one", "two", "three", "four", "five", "six"];
  const sentence = (await reason(page).textContent())!.replace(/\w+/g, (word) =>
    String(numbers.indexOf(word) + 1 || word),
  );
  const count = (pattern: RegExp) => Number(pattern.exec(sentence)?.slice(1).join("") ?? 0);
  const gives = count(/gives? (\d+)|(\d+)個を(?:取らせ|捨て)/);
  const takes = count(/takes? (\d+)|(\d+)個を(?:ただで)?取[りる]/);
  if (gives + takes === 0) return undefined;
  const isMissed = /had a|could have|ありました|できました|作れました/.test(sentence);
  await page.locator(".line-button").nth(Number(isMissed)).click();
  const { routes } = rules.replay(variant, played.before, await lineMoves(page).allTextContents());
  const allowed = routes[0]!.text === played.text;
  const taken = (byAttacker: boolean) =>
    routes
      .filter(({ color }) => (color !== played.color) === (allowed === byAttacker))
      .flatMap(({ victims }) => victims).length;
  expect([taken(false), taken(true)], sentence).toEqual([gives, takes]);
  return [gives, takes];
}

test("the review of a lost game tells where it turned, and plays out the shot", async ({
  page,
}) => {
  const fen = "B:WKg3,Kf2:Bh4,Kb2";
  await visit(
    page,
    `/en/play?${new URLSearchParams({ variant: "brazilian", fen, side: "black", level: "9" })}`,
  );
  await expect(page.getByRole("link", { name: "Review the game" })).toBeHidden();
  await tap(page, "b2", "c3");
  await expectPlies(page, 2);
  await typeMove(page, "h4xf2");
  await page.getByRole("link", { name: "Review the game" }).click();

  await expect(page.locator(".review-story")).toContainText("The game turned at move 1 (b2-c3)");
  await expect(heading(page)).toHaveText("Your accuracy: 0%");
  await expect(page.locator(".layout-top .face-9")).toBeVisible();
  await expectAccessible(page);
  await study(page);
  await expect(page.getByRole("link", { name: "Lesson: Shots" })).toBeVisible();
  await expect(reason(page)).toContainText("This allows a shot: they give one and take two.");
  await expect(page.getByRole("heading", { level: 2 })).toContainText("b2-c3 ?? Turning point");
  await expect(lineMoves(page).last()).toHaveAttribute("aria-current", "step");
  await expect(page.locator("[data-square][aria-label*='Black']")).toHaveCount(0);
  // The capture was forced, so only the move before it is to blame.
  await expect(page.locator(".move-list .badge")).toHaveCount(1);
  await expectAccessible(page);

  // The line can be stepped back by key and by touch, with the pieces that it loses marked.
  await page.keyboard.press("ArrowLeft");
  await expect(lineMoves(page).nth(-2)).toHaveAttribute("aria-current", "step");
  await lineMoves(page).first().click();
  await expect(page.locator(".marked")).toHaveCount(2);
  await page.keyboard.press("Escape");
  await button(page, "Show the answer").click();
  await expect(page.locator(".arrow-bad")).toHaveCount(1);
  await expect(page.locator(".arrow-good")).toHaveCount(1);
  await button(page, "To the summary").click();
  await expect(heading(page)).toContainText("Your accuracy");

  await page.locator("a.language").click();
  await expect(page.locator(".layout-top .player-name")).toContainText("（レベル9）");
});

test("try again judges each attempt, and shows how a bad one is punished", async ({ page }) => {
  await openReview(page, { ...TRAP, side: "white" });
  await study(page);
  await expect(reason(page)).toHaveText("This allows a shot: they give three and take four.");
  await button(page, "Try again").click();
  await expect(square(page, "37")).toHaveAccessibleName(/White/);
  await expect(page.locator("[data-square]:focus")).toHaveCount(1);
  await tap(page, "37", "32");
  await expect(reason(page)).toHaveText("That is the move that was played in the game.");

  await button(page, "Try again").click();
  await typeMove(page, "28-22");
  await expect(reason(page)).toHaveAttribute("data-outcome", "failed");
  await expect(lineMoves(page).nth(1)).toHaveText("17x28");

  // A tap on the board begins again, as the button does.
  await tap(page, "46");
  await expect(reason(page)).toHaveText("Find a better move than 37-32.");
  await tap(page, "38", "32");
  await expect(reason(page)).toContainText("Yes! 38-32");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Play on from here" }).click();
  await expectPlies(page, 1);
});

test("a missed shot is not given away, can be found, and is kept for practice", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const [fen, moves] = [TRAP_ROUTES[0]!.before, TRAP.moves.split(" ")];
  const computer = { side: "black", level: 1, seed: 1 };
  await page.addInitScript(
    (data) => void (localStorage["naname.game.a"] = JSON.stringify({ v: 3, data })),
    { variant: TRAP.variant, fen, moves, computer, started: 1, updated: 1 },
  );
  await openReview(page, { ...TRAP, side: "black" }, "ja");
  const expectSecret = async () => {
    await expect(page.locator("body")).not.toContainText("23-29");
    await expect(page.locator(".arrow-good, .marked")).toHaveCount(0);
  };
  await expectSecret();
  await study(page);
  await expect(button(page, "指し直す")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".mark-legend")).toHaveText(/\?! 疑問手\? 悪手\?\? 大悪手/);
  await expect(reason(page)).toHaveText("ここで、チャンスを見逃しました。");
  await expectSecret();
  await button(page, "指し直す").click();
  await tap(page, "13", "18");
  await expect(reason(page)).toHaveText("13-18 よりもよい手があります。");
  await expectSecret();
  await button(page, "指し直す").click();
  await tap(page, "23", "29");
  await expect(reason(page)).toHaveText(
    "正解！23-29 が最善手です。ここであなたにショットがありました。3個を取らせて4個を取る手順です。",
  );
  await expect(lineMoves(page)).toHaveCount(7);
  await button(page, "振り返りに戻る").click();
  expect(await expectTradeOnBoard(page, TRAP.variant, TRAP_ROUTES[3]!)).toEqual([3, 4]);

  await page.reload();
  await finished(page);
  await page.getByRole("link", { name: "ミスを復習する" }).click();
  await expect(page.locator(".puzzle-feedback")).toContainText("実戦で");
});

test("the graph and the marks lead to each move, and a kept review needs no engine", async ({
  page,
}) => {
  await openReview(page, TRAP);
  const graph = page.getByRole("slider", { name: "White’s winning chances" });
  await graph.press("Home");
  await expect(page.getByRole("heading", { level: 2 })).toHaveText("The starting position");
  await button(page, "Next error").click();
  await expect(reason(page)).toHaveText("This allows a shot: Black gives three and takes four.");
  await expect(graph).toHaveAttribute("aria-valuetext", /^2\. 37-32 [1-4]?\d%$/);
  // The shot is the answer to the next move, so it is not drawn unasked.
  await expect(lineMoves(page)).toHaveCount(0);
  await page.locator(".graph-mark").last().click();
  await button(page, "Show the answer").click();
  await expect(reason(page)).toHaveText("Black had a shot here: give three and take four.");
  await graph.press("Home");
  await graph.press("ArrowRight");
  await expect(page).toHaveURL(/#1$/);
  await page.context().route("**/worker-*.js", (route) => route.abort());
  await page.reload();
  await finished(page);
  await expect(page.getByRole("heading", { level: 2 })).toHaveText("1. 32-28");
  const other = await page.context().newPage();
  await openReview(other, { ...TRAP, side: "white" });
  await expect(heading(other)).toContainText("Your accuracy");
  // The game was not played on this device, so it is no part of the player's progress.
  expect(await other.evaluate(() => localStorage["naname.review-log"])).toBeUndefined();
});

for (const [index, variant] of ["english", "russian", "brazilian", "international"].entries()) {
  test(`a whole ${variant} game is reviewed as results come, and every mark has its sentence`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    const { routes } = shortGame(variant);
    const moves = routes.map((route) => route.full);
    await page.addInitScript(() => {
      const seen = new Set();
      Object.assign(window, { seen });
      const note = () => seen.add(document.querySelector("progress")?.value);
      new MutationObserver(note).observe(document, { subtree: true, attributes: true });
    });
    await openReview(page, { variant, moves: moves.join(" ") }, index % 2 ? "ja" : "en");
    expect(await page.evaluate("seen.size")).toBeGreaterThan(2);

    const marked = await moveList(page)
      .filter({ has: page.locator(".badge") })
      .all();
    expect(marked.length).toBeGreaterThan(0);
    await expect(page.locator(".graph-dot")).toHaveCount(marked.length);
    const badges = await page
      .locator(".graph .graph-mark .badge")
      .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON() as DOMRect));
    const overlap = (a: DOMRect, b: DOMRect) =>
      a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(badges.length).toBeGreaterThan(0);
    expect(badges.filter((a) => badges.some((b) => overlap(a, b)))).toEqual([]);
    const ply = (move: Locator) =>
      move.evaluate((it) =>
        [...it.closest("ol")!.querySelectorAll("button")].indexOf(it as HTMLButtonElement),
      );
    for (const move of marked) {
      await move.click();
      await page.getByRole("button", { name: /^(Show the answer|答えを見る)$/ }).click();
      await expect(reason(page)).toHaveText(/^[^{}]+[.。]$/);
      await expectTradeOnBoard(page, variant, routes[await ply(move)]!);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
}

test("a review goes on once the engine can be fetched again", async ({ page, context }) => {
  await context.route("**/worker-*.js", (route) => route.abort());
  await visit(page, `/en/review?${new URLSearchParams(TRAP)}`);
  await expect(page.locator(".engine-notice")).toBeVisible();
  // It tries again by itself.
  await context.unrouteAll();
  await finished(page);
});

test("a review starts again if its worker is lost halfway", async ({ page }) => {
  await page.addInitScript(() => {
    let lost = false;
    window.Worker = class extends Worker {
      override postMessage(message: { path?: string[] }) {
        const isHalfway =
          message.path?.[0] === "nextVerdicts" && document.querySelector(".graph-final");
        if (lost || !isHalfway) return super.postMessage(message);
        lost = true;
        this.dispatchEvent(new Event("error"));
      }
    };
  });
  const moves = shortGame("english")
    .routes.slice(0, 20)
    .map((route) => route.full);
  await visit(page, `/en/review?${new URLSearchParams({ moves: moves.join(" ") })}`);
  await expect(page.locator(".engine-notice")).toBeVisible();
  await button(page.locator(".engine-notice"), "Try again").click();
  await finished(page);
});

test("the opening gets a first look while the ending's tables are awaited", async ({
  page,
  context,
}) => {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await context.route("**/tables_bg*.wasm", (route) => released.then(() => route.continue()));
  const game = { variant: "english", fen: "B:W22,25,29:B9,11", moves: "11-15 22-18 15x22 25x18" };
  await visit(page, `/en/review?${new URLSearchParams(game)}`);
  await expect(page.locator(".graph-provisional")).toBeAttached();
  await expect(page.locator(".review-progress")).toContainText("a first look at the opening");
  release();
  await finished(page);
  await expect(page.locator(".graph-provisional")).toHaveCount(0);
});

test("a link that holds no game says so", async ({ page }) => {
  await visit(page, "/en/review");
  await expect(page.getByText("Finish a game")).toBeVisible();
  for (const query of ["moves=11-15+11-15", "variant=polish&moves=11-15", "fen=x&moves=11-15"]) {
    await visit(page, `/en/review?${query}`);
    await expect(page.getByText("The link does not hold a legal game")).toBeVisible();
  }
});

test("a game without a mistake offers no practice of mistakes", async ({ page }) => {
  await visit(page, "/en/review?variant=english&side=black&moves=11-15");
  await expect(page.locator(".review")).toHaveAttribute("data-finished", "true");
  await expect(page.locator(".review-exits .button")).toHaveCount(1);
});
