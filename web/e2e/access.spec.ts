import type { Page } from "@playwright/test";
import { expectPlies, shortGame, square, tap, typeMove } from "./support/board";
import { button, expect, expectAccessible, recordAnnouncements, test, visit } from "./support/test";
import { createEvent } from "./support/tournament";

/** Each page, and an element that is there only once the page has all that it shows. */
const PAGES = {
  home: ["", ".home"],
  play: ["play?mode=device&clock=5+3", ".board"],
  review: ["review?moves=11-15+24-20+15-19+23x16", "[data-finished='true']"],
  analysis: ["analysis?moves=11-15+24-20", ".engine .score:visible"],
  library: ["library", ".library-empty"],
  guide: ["guide", ".guide"],
  "guide-course": ["guide/course", ".course"],
  "guide-notation": ["guide/notation", ".square-quiz"],
  lessons: ["lessons", ".lesson-card"],
  lesson: ["lessons?lesson=two-for-one", ".board"],
  openings: ["openings?search=octopus", ".hardness"],
  endgames: ["endgames", "main a"],
  puzzles: ["puzzles", ".puzzle[data-plies='1']"],
  progress: ["progress", ".progress-start"],
  daily: ["daily", ".puzzle[data-plies='1']"],
  run: ["run", ".puzzle-score"],
  tournaments: ["tournaments", ".new-tournament"],
  tournament: ["", ".standings .edit"],
  wall: ["", ".wall-board[data-plies]"],
  game: ["", ".board"],
  missing: ["nowhere", ".error-page"],
} as const;

async function onlineGame(page: Page) {
  const data = { side: "black", clock: { base: 600 } };
  const { id, token } = await (await page.request.post("/api/games", { data })).json();
  await page.request.post(`/api/games/${id}/join`);
  return `/g/${id}#seat=${token}`;
}

async function tournamentInPlay(page: Page) {
  const event = await createEvent(page, { clock: { base: 600 } }, ["Anna", "Boris", "はなこ"]);
  await event.startRound(1);
  return event;
}

/** The pages whose address the server makes. */
const SHARED: Record<string, (page: Page) => Promise<string>> = {
  game: onlineGame,
  tournament: async (page) => (await tournamentInPlay(page)).organiserPath,
  wall: async (page) => `${(await tournamentInPlay(page)).path}?wall`,
};

/** The guide's exhibits are of a few kinds, and checking every one would take minutes. */
async function keepFewExhibits(page: Page) {
  const others = page.locator(".exhibit:not(#exhibit-bait, #exhibit-course, #exhibit-drill)");
  await others.evaluateAll((all) => {
    for (const exhibit of all) exhibit.remove();
  });
  await expect(page.locator(".exhibit")).toHaveCount(1);
}

async function expectReflow(page: Page, width: number) {
  await page.setViewportSize({ width, height: 640 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
}

// One language is checked on a phone and the other on a desktop, which covers both screens without
// doubling the tests.
for (const [language, viewport] of [
  ["ja", { width: 360, height: 640 }],
  ["en", { width: 1280, height: 800 }],
] as const) {
  test.describe(`in ${language}`, () => {
    test.use({ locale: language, viewport });

    for (const [name, [path, complete]] of Object.entries(PAGES)) {
      test(`${name} passes axe in both themes, and fits 320 px and large text`, async ({
        page,
      }) => {
        await visit(page, (await SHARED[name]?.(page)) ?? `/${language}/${path}`);
        await expect(page.locator("html")).toHaveAttribute("lang", language);
        await page.locator(complete).first().waitFor({ state: "attached" });
        if (name.startsWith("guide")) await keepFewExhibits(page);
        await expectAccessible(page);
        await page.emulateMedia({ colorScheme: "dark" });
        await expectAccessible(page, "color-contrast", "link-in-text-block");

        await expectReflow(page, 320);
        const browser = await page.context().newCDPSession(page);
        await browser.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
        await expect(page.locator("html")).toHaveCSS("font-size", "32px");
        await expectReflow(page, 640);
      });
    }
  });
}

test("a small phone has the next game and the player's data in view", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page, "/ja/play?mode=computer&side=black&fen=B:W18:B1,14");
  await tap(page, "14", "23");
  await expect(page.locator(".controls .button-primary")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".controls [href*=review]")).toBeInViewport({ ratio: 1 });

  await button(page, "設定").click();
  const erase = page.locator(".player-data > .button");
  await erase.waitFor({ state: "attached" });
  await page.locator("details:has(.player-data) summary").click();
  await expect(erase).toBeInViewport({ ratio: 1 });
});

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

async function tabTo(page: Page, selector: string) {
  const arrived = () => page.evaluate((it) => document.activeElement!.matches(it), selector);
  for (let stops = 0; !(await arrived()); stops += 1) {
    expect(stops, `Tab reaches ${selector}`).toBeLessThan(25);
    await press(page, "Tab");
  }
}

function times(count: number, forward: string, back: string): string[] {
  return Array(Math.abs(count)).fill(count > 0 ? forward : back);
}

test("a whole game is played by keyboard alone, and all of it is announced", async ({ page }) => {
  const { routes, ending } = shortGame("english");
  expect(routes.some((route) => route.crowns)).toBe(true);
  await visit(page, "/en/");
  await tabTo(page, ".home-summary");
  await press(page, "Enter");
  await page.locator(".setup").waitFor();
  await tabTo(page, "[name='mode']");
  await press(page, "ArrowRight", "Enter");
  await page.locator("html[data-ready] .game .board").waitFor();
  const said = await recordAnnouncements(page);
  await tabTo(page, "[data-square]");

  // Black sits at the bottom, so the squares count down from the top left, four to a row.
  let at = 32 - Number(await page.locator(":focus").getAttribute("data-square"));
  for (const name of routes.flatMap((route) => route.squares)) {
    const to = 32 - Number(name);
    await press(page, ...times((to >> 2) - (at >> 2), "ArrowDown", "ArrowUp"));
    await press(page, ...times((to % 4) - (at % 4), "ArrowRight", "ArrowLeft"), "Enter");
    at = to;
  }

  const colors = { white: "White", black: "Black" };
  const sentences = routes.flatMap(({ color, squares, victims, crowns }) => {
    const way = `from ${squares[0]} to ${squares.at(-1)}`;
    const taken = victims.length > 1 ? `${victims.length} pieces` : "the piece";
    const move = victims.length
      ? `jumps ${way}, taking ${taken} on ${victims.join(", ")}`
      : `moves ${way}`;
    return `${colors[color]} ${move}.${crowns ? " It is crowned." : ""}`;
  });
  await expect
    .poll(async () =>
      (await said()).filter((text) => /^(White|Black) (moves|jumps|wins)/.test(text)),
    )
    .toEqual([...sentences, `${colors[ending!.winner!]} wins`]);
  await tabTo(page, ".controls .button-primary");
  await press(page, "Enter");
  await expectPlies(page, 0);
});

test("a blind player learns the position, the moves, the last move and the time", async ({
  page,
}) => {
  await page.clock.install();
  await visit(page, "/en/play?mode=device&clock=3+2&fen=W:W22,K30:B1,14");
  await page.clock.pauseAt(Date.now() + 60_000);
  const said = await recordAnnouncements(page);
  let heard = 0;
  const expectSaid = async (text: string) => {
    // Effects wait for a frame, which a paused clock does not give.
    await page.clock.runFor(100);
    expect((await said()).slice(heard)).toContain(text);
    heard = (await said()).length;
  };
  await typeMove(page, "22-18");
  await expectSaid("Black to move, and must capture.");
  await typeMove(page, "T");
  await expectSaid("White has 3 minutes 2 seconds left. Black has 2 minutes 59 seconds left.");
  await page.clock.fastForward(151_000);
  await expectSaid("Black has 30 seconds left.");

  await square(page, "14").focus();
  for (const [keys, answer] of [
    ["p", "White men: 18. White kings: 30. Black men: 1, 14. Black to move."],
    ["m", "Black can play: 14x23."],
    ["l", "Last move: White moves from 22 to 18."],
    ["Enter", "14 selected. It can go to 23."],
    ["Escape", "The piece is put back."],
    ["Enter KeyQ KeyQ Enter", "Black jumps from 14 to 23, taking the piece on 18."],
    ["Tab ArrowLeft", "Position after: White moves from 22 to 18."],
  ] as const) {
    await press(page, ...keys.split(" "));
    await expectSaid(answer);
  }
  // Away from the board a letter is no shortcut.
  await press(page, "p");
  expect(await said()).toHaveLength(heard);
  await expect(page.locator("main")).toMatchAriaSnapshot(`
    - heading "The position in words"
    - paragraph: "Last move: White moves from 22 to 18."
    - paragraph: "White men: 18. White kings: 30. Black men: 1, 14. Black to move."
  `);
});

test("the focus outlives a dialog, and a button that goes when it is pressed", async ({ page }) => {
  await visit(page, "/en/play?mode=device");
  await tap(page, "11", "15");
  await button(page, "Settings").press("Enter");
  await page.getByRole("radio", { name: "Wood" }).check();
  await expect(page.locator(".drawing .squares-dark")).toHaveCSS("stroke", "rgb(154, 106, 66)");
  await expectAccessible(page);
  await press(page, "Escape");
  await expect(button(page, "Settings")).toBeFocused();

  await button(page, "Resign").press("Enter");
  await button(page, "White resigns").press("Enter");
  await expect(page.locator(".controls a").first()).toBeFocused();
});

test("forced colours leave the board as it is, and still tell what is chosen", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await visit(page, "/en/play?mode=device");
  await tap(page, "11", "15");
  await expect(page.locator(".drawing .squares-dark")).toHaveCSS("stroke", "rgb(90, 116, 168)");
  await expect(square(page, "15")).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  await expect(page.locator(".move-list [aria-current]")).toHaveCSS("border-width", "2px");
  await button(page, "Settings").click();
  await expect(page.locator(".choice label:has(:checked)").first()).toHaveCSS(
    "border-width",
    "3px",
  );
});
