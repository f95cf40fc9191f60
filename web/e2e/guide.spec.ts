import type { Locator, Page } from "@playwright/test";
import { expectPlies, square, tap } from "./support/board";
import { button, expect, expectAccessible, ready, test, visit } from "./support/test";

const VARIANT_PAGES = ["pool", "italian", "spanish", "czech"];
const DETAILED_PAGES = ["rules", "course", "strategy", "mistakes", "variants", "notation"].concat(
  VARIANT_PAGES,
);

const figure = (page: Page, id: string) => page.locator(`#figure-${id}`);
const note = (diagram: Locator) => diagram.locator(".diagram-note");
const expectStage = (diagram: Locator, stage: string) =>
  expect(diagram).toHaveAttribute("data-stage", stage);

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  for (const [language, title, question] of [
    ["en", /How to play checkers/, "Do I have to capture?"],
    ["ja", /チェッカーのルールと遊び方/, "取れる駒は、必ず取らないといけませんか？"],
  ] as const) {
    test(`the guide in ${language} has its diagrams, answers and metadata`, async ({ page }) => {
      await page.goto(`/${language}/guide`);
      await expect(page).toHaveTitle(title);
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await expect(page.locator("meta[name=description]")).toHaveAttribute("content", /.{40}/);
      for (const other of ["en", "ja"]) {
        const link = page.locator(`link[rel=alternate][hreflang=${other}]`);
        await expect(link).toHaveAttribute("href", `/${other}/guide`);
      }
      const data = await page.locator("script[type='application/ld+json']").textContent();
      const { "@type": type, mainEntity } = JSON.parse(data!);
      expect([type, mainEntity.length, mainEntity[0].name]).toEqual(["FAQPage", 8, question]);

      const figures = page.locator("figure:visible");
      expect(await figures.count()).toBeGreaterThanOrEqual(7);
      await expect(figures.filter({ hasNot: page.locator("figcaption") })).toHaveCount(0);
      await expect(figures.filter({ hasNot: page.locator(".squares-dark") })).toHaveCount(0);
      await expect(figure(page, "start").locator(".piece")).toHaveCount(24);
      await expect(figure(page, "start").getByRole("img")).toHaveAccessibleName(/21.+32/);
      await expect(figure(page, "bait").getByText("16-19 24x15 11x25")).toBeVisible();
      await expect(page.locator(".guide .button:visible:not(a)")).toHaveCount(0);

      await page.locator("#contents a[href='#questions']").click();
      await expect(page.getByRole("heading", { name: question })).toBeInViewport();
    });

    test(`each detailed page in ${language} has its own title, and leads to the others`, async ({
      page,
    }) => {
      const paths = DETAILED_PAGES.map((name) => `/${language}/guide/${name}`);
      const seen = new Set();
      for (const path of paths) {
        await page.goto(path);
        await expect(page.locator("h1")).toHaveCount(1);
        seen.add(await page.title());
        seen.add(await page.locator("meta[name=description]").getAttribute("content"));
        const onward = await page
          .locator(".other-pages a")
          .evaluateAll((all) => all.map((link) => link.getAttribute("href")));
        const everywhere = [...paths, `/${language}/guide`, `/${language}/lessons`];
        expect(new Set([...onward, path])).toEqual(new Set(everywhere));
        if (path.endsWith("variants"))
          await expect(page.locator("[id^=figure-compare-]:visible")).toHaveCount(8);
      }
      expect(seen.size).toBe(2 * paths.length);
    });
  }
});

for (const language of ["en", "ja"]) {
  test(`the guide in ${language} is at most 18 phone screens, with strategy early`, async ({
    page,
  }) => {
    const screen = { width: 390, height: 844 };
    await page.setViewportSize(screen);
    await visit(page, `/${language}/guide`);
    const height = await page.evaluate(() => document.documentElement.scrollHeight);
    expect(height / screen.height).toBeLessThanOrEqual(18);
    expect((await page.locator("#strategy").boundingBox())!.y / screen.height).toBeLessThan(7);

    // The length must not come from hidden or small text.
    const text = page.locator(".guide > .prose");
    await expect(text.filter({ visible: false })).toHaveCount(0);
    const sizes = await text
      .locator("p")
      .evaluateAll((all) => all.map((it) => parseFloat(getComputedStyle(it).fontSize)));
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);
  });
}

test("a figure refuses an illegal move, punishes a wrong one and praises the right one", async ({
  page,
}) => {
  await visit(page, "/en/guide/rules");
  const must = figure(page, "must");
  await must.getByRole("button", { name: /the dotted arrow/ }).click();
  await expect(note(must)).toContainText("a capture comes before everything else");
  await expectStage(must, "start");

  const block = figure(page, "win-block");
  await tap(block, "14", "17");
  await expectStage(block, "failed");
  await expect(square(block, "14")).toHaveAttribute("data-piece", "white man");
  await expect(note(block)).toContainText("That man was guarding the landing square");
  await button(block, "Try again").press("Enter");
  await expect(block.locator("[data-square]:focus")).toHaveCount(1);
  await tap(block, "13", "17");
  await expectStage(block, "solved");
  await expect(note(block)).toContainText("Black wins");
});

test("a line is replayed, taken back and begun again, and on paper is written out", async ({
  page,
}) => {
  await visit(page, "/en/guide/strategy");
  const shot = figure(page, "long-shot");
  await button(shot, "Show the answer").click();
  await expect(note(shot)).toContainText("Now feed it another.");
  await button(shot, "Show the answer").click();
  await expect(note(shot)).toContainText("Collect.");
  await button(shot, "One move back").click();
  await expect(square(shot, "13")).toHaveAttribute("data-piece", "white man");
  await button(shot, "Start this diagram again").click();
  await expect(square(shot, "13")).toHaveAttribute("data-piece", "black man");

  const answer = figure(page, "shot").getByText("15-18 22x15 10x28");
  await expect(answer).toBeHidden();
  await page.emulateMedia({ media: "print" });
  await expect(answer).toBeVisible();
  await expect(page.locator(".button:visible")).toHaveCount(0);
});

test("a figure answers a press or a key that comes before its turn to be rendered", async ({
  page,
}) => {
  // The figures are rendered one to a frame, so without frames none has its turn.
  await page.addInitScript(() => (window.requestAnimationFrame = () => 0));
  await page.goto("/en/guide/strategy");
  await expect(page.locator("html")).toHaveAttribute("data-ready");
  await expect(page.locator("#exhibit-long-shot")).toHaveAttribute("data-static");

  const long = figure(page, "long-shot");
  await button(long, "Show the answer").click();
  await expect(long).not.toHaveAttribute("data-stage", "start");
  const short = figure(page, "shot");
  await button(short, "Show the answer").press("Enter");
  await expect(short).not.toHaveAttribute("data-stage", "start");
});

test("every figure that has an answer can be played to it", async ({ page }) => {
  let solved = 0;
  for (const name of DETAILED_PAGES.filter((other) => other !== "course")) {
    await visit(page, `/ja/guide/${name}`);
    const figures = await page
      .locator(".exhibit > figure")
      .filter({ has: page.getByText("答えを見る", { exact: true }) })
      .evaluateAll((all) => all.map(({ id }) => id));
    // Some hundred presses, made in the page because that is many times quicker.
    await page.waitForFunction((ids) => {
      const open = ids
        .map((id) => document.getElementById(id)!)
        .filter(({ dataset }) => dataset["stage"] !== "solved");
      for (const diagram of open)
        diagram.querySelector<HTMLElement>(".diagram-controls .button-plain")!.click();
      return open.length === 0;
    }, figures);
    await expect(page.locator("[data-stage=solved]")).toHaveCount(figures.length);
    solved += figures.length;
  }
  expect(solved).toBeGreaterThanOrEqual(75);
});

test("the computer answers a move that is off the line, and a game can go on from there", async ({
  page,
}) => {
  await visit(page, "/en/guide");
  // Whichever reply the engine prefers, it has to take one man.
  const shot = figure(page, "shot");
  await tap(shot, "15", "19");
  await expect(note(shot)).toContainText("not the move we are after");
  await expect(shot.locator("[data-piece^=black]")).toHaveCount(11);
  await expect(button(shot, "Try again")).toBeVisible();
  const pieces = (board: Page | Locator) =>
    board
      .locator("[data-piece]")
      .evaluateAll((all) => all.map(({ dataset }) => `${dataset["square"]} ${dataset["piece"]}`));
  const shown = await pieces(shot);

  await shot.getByRole("link", { name: "Play on" }).click();
  await expectPlies(page, 0);
  expect(await pieces(page)).toEqual(shown);
  await expect(page.getByRole("group", { name: "Black" })).toContainText("You");
});

test("one position shows the legal moves of each rule set", async ({ page }) => {
  await visit(page, "/en/guide/variants");
  const panel = page.locator(".variant-switch").filter({ has: figure(page, "compare-english") });
  const shown = panel.locator("figure:visible");
  for (const [variant, arrows, from, to, piece] of [
    ["English", 3, "9", "2", "white king"],
    ["Russian", 6, "b6", "h4", "white king"],
    ["Brazilian", 1, "b6", "f6", "white man"],
    ["International", 1, "11", "13", "white man"],
    ["Pool", 4, "9", "11", "white man"],
    ["Italian", 1, "19", "28", "white king"],
    ["Spanish", 1, "2", "11", "white man"],
    ["Czech", 2, "d4", "a1", "white king"],
  ] as const) {
    await panel.getByRole("radio", { name: variant }).check();
    await expect(shown.locator(".arrow")).toHaveCount(arrows);
    await tap(shown, from, to);
    await expect(square(shown, to)).toHaveAttribute("data-piece", piece);
  }
});

test("a wrong try on the Italian page gets its own rule's refusal", async ({ page }) => {
  await visit(page, "/en/guide/italian");
  for (const [id, from, to, code] of [
    ["spared-king", "22", "15", "man_captures_king"],
    ["most", "17", "10", "longer_capture"],
    ["by-king", "27", "20", "king_must_capture"],
    ["most-kings", "19", "12", "more_kings"],
    ["kings-first", "30", "23", "kings_first"],
  ] as const) {
    const diagram = figure(page, `italian-${id}`);
    await tap(diagram, from, to);
    await expect(diagram.locator(".refusal")).toHaveAttribute("data-refusal", code);
  }
  const circle = figure(page, "italian-circle");
  await circle.getByRole("button", { name: /the dotted arrow/ }).click();
  await expect(note(circle)).toContainText("the last to fall");
  await tap(circle, "27", "20", "11", "18", "27");
  await expectStage(circle, "solved");

  await page.getByRole("link", { name: "Play Italian draughts" }).click();
  await tap(page, "21", "17");
  await expectPlies(page, 2);
});

test("the quiz on square names corrects a miss, and remembers a perfect round", async ({
  page,
}) => {
  await visit(page, "/en/guide/notation#drill");
  const quiz = page.locator(".square-quiz");
  const question = quiz.getByRole("status");
  const wanted = async () => (await question.getAttribute("data-wanted"))!;
  const finish = async () => {
    for (let left = 10; left > 0; left--) await tap(quiz, await wanted());
  };
  await expect(quiz.locator(".coordinates")).toHaveCount(1);
  await button(quiz, "Start").click();
  await expect(quiz.locator(".coordinates")).toHaveCount(0);
  const wrong = (await wanted()) === "1" ? "2" : "1";
  await tap(quiz, wrong);
  await expect(question).toContainText(`That was ${wrong}.`);
  await expect(quiz.locator(".marked")).toHaveCount(1);
  await finish();
  await expect(question).toContainText("9 of 10 at the first try");
  await expect(quiz).not.toContainText("Your best");

  await button(quiz, "New round").click();
  await finish();
  await page.reload();
  await ready(page);
  await expect(quiz).toContainText("Your best perfect round");
  await quiz.getByRole("radio", { name: "Russian" }).check();
  await button(quiz, "Start").click();
  expect(await wanted()).toMatch(/^[a-h][1-8]$/);

  // Spanish numbers begin in White's right-hand corner.
  await quiz.getByRole("radio", { name: "Spanish" }).check();
  const [first, last] = [
    await square(quiz, "1").boundingBox(),
    await square(quiz, "32").boundingBox(),
  ];
  expect(first!.x - last!.x).toBeCloseTo(7 * first!.width, 0);
  expect(first!.y - last!.y).toBeCloseTo(7 * first!.height, 0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("the course is solved across a reload, and leads into a game", async ({ page }) => {
    await visit(page, "/ja/guide");
    await page.getByRole("link", { name: "動かして覚える", exact: true }).click();
    await page.waitForURL("/ja/guide/course");
    await ready(page);
    await expect(page.locator(".points li")).toContainText([/「マン」/, /あなたは黒/, /タップ/]);
    await page.getByRole("link", { name: "問題へ進む" }).click();
    const course = page.locator(".course");
    const task = course.locator("figure");
    const answers = ["10 15", "15 24", "15 22", "3 28", "25 30", "24 8", "14 17", "12 16"]
      .concat("7 10,2 20", "19 23,23 30")
      .map((moves) => moves.split(",").map((move) => move.split(" ")));
    const expectInView = async (last: Locator) => {
      await expect(task.locator(".board")).toBeInViewport({ ratio: 1 });
      await expect(task.locator(".diagram-note")).toBeInViewport({ ratio: 1 });
      await expect(last).toBeInViewport({ ratio: 1 });
    };
    await expectInView(button(task, "ヒント"));
    for (const [index, moves] of answers.entries()) {
      if (index === 3) {
        await page.reload();
        await ready(page);
        await expect(course).toContainText("10問中3問クリア");
        await button(task, "ヒント").click();
        await expect(task.locator(".arrow")).toHaveCount(1);
      }
      for (const [from, to] of moves) {
        await expect(square(task, from!)).toHaveClass("grabbable");
        await tap(task, from!, to!);
      }
      await expectStage(task, "solved");
      if (index === answers.length - 1) break;
      await expectInView(button(task, "次の問題へ"));
      await button(task, "次の問題へ").click();
    }
    await expect(course).toContainText("全10問クリア");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const firstGame = course.getByRole("link", { name: "はじめての対局へ" });
    await expectInView(firstGame);
    await firstGame.click();
    await expect(page.getByRole("group", { name: "白" })).toContainText("レベル1");
  });

  test("a bar says which chapter is being read, and leads to the others", async ({ page }) => {
    await visit(page, "/en/guide#king-moves");
    const bar = page.locator(".chapter-bar");
    const contents = bar.getByRole("button", { name: /^Contents/ });
    const heading = (name: string) => page.getByRole("heading", { name, exact: true });
    await expect(contents).toHaveText("Contents · 4 / 12 Kings");
    await expect(heading("How a king moves")).toBeInViewport();

    // The boards have no part in what follows, and would make it many times slower.
    await page.locator(".surface").evaluateAll((all) => all.forEach((it) => it.replaceChildren()));
    await contents.click();
    const dialog = page.getByRole("dialog");
    await expect(dialog.getByRole("link", { name: "How a king moves" })).toBeFocused();
    await expectAccessible(page);
    await dialog.getByRole("link", { name: "Frequent questions" }).click();
    await expect(heading("Frequent questions")).toBeInViewport();
    await page.keyboard.press("Tab");
    await expect(heading("Frequent questions").getByRole("link")).toBeFocused();
    await bar.getByRole("link", { name: "Next chapter" }).click();
    await expect(contents).toContainText("12 / 12");
    await bar.getByRole("link", { name: "Previous chapter" }).click();
    await expect(heading("Frequent questions")).toBeInViewport();
  });
});
