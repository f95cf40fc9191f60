// Boards in another site's page. Each host has a port of its own, and so is another origin.
import type { FrameLocator, Page } from "@playwright/test";
import { currentMove, paste, tree, withoutEngine } from "./support/analysis";
import { tap } from "./support/board";
import { GAME, POSITION, PUZZLE } from "./support/embed";
import { exportSite, startStaticHost } from "./support/static-host";
import { button, expect, expectAccessible, ready, test, visit } from "./support/test";
import { startThrottledProxy } from "./support/throttled-proxy";

const PDN = `[White "山田 \\"Y\\""] [Black "Anna"] [GameType "25"] [Result "0-1"]
  1. c3-d4 {[%cal Gd4c5] 中央へ} b6-a5 ({Or} 1... f6-e5! 2. d4xf6 g7xe5) 2. d4-c5 0-1`;

// The usual settings are made by changing `Storage`, which these tests watch.
test.use({ newcomer: true });

let blog: Awaited<ReturnType<typeof startStaticHost>>;
test.beforeAll(async () => void (blog = await startStaticHost("/", new Map())));
test.afterAll(() => blog.stop());

/** Opens a page of the other site that holds `html`, and returns the body of each frame. */
async function post(page: Page, html: string) {
  const head = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">';
  blog.files.set("index.html", Buffer.from(head + html));
  await page.goto(blog.url);
  const frames = await page.locator("iframe").all();
  return frames.map((frame) => frame.contentFrame().locator("body"));
}

function iframe(src: string, more = "") {
  return `<iframe width="400" height="500" src="${src}" ${more}></iframe>`;
}

type Body = ReturnType<FrameLocator["locator"]>;

async function solve(puzzle: Body) {
  await tap(puzzle, "23", "18");
  await expect(puzzle.locator("[data-plies]")).toHaveAttribute("data-plies", "3");
  await tap(puzzle, "27", "18", "11");
  await expect(puzzle.locator("[data-stage]")).toHaveAttribute("data-stage", "solved");
}

async function followLink(page: Page, frame: Body) {
  const [tab] = await Promise.all([
    page.context().waitForEvent("page"),
    frame.getByRole("link").click(),
  ]);
  await ready(tab);
  return tab;
}

const code = (page: Page) => page.getByRole("textbox", { name: "HTML for your site or blog" });

test("Share gives a game and a position that work on another site, and lead back", async ({
  page,
  context,
}) => {
  context.on("page", (tab) => void withoutEngine(tab));
  await withoutEngine(page);
  await visit(page, "/en/analysis");
  await paste(page, PDN);
  await tree(page).getByText("c3-d4").click();
  const moves = await tree(page).textContent();
  await button(page, "Share").click();
  await page.getByRole("radio", { name: "Embed" }).check();
  await expect(code(page)).toHaveValue(
    /title="Russian draughts: a game, 山田 &quot;Y&quot; – Anna".* loading="lazy"/,
  );
  await expectAccessible(page);
  const gameCode = await code(page).inputValue();
  await page.getByRole("radio", { name: "This position" }).check();
  await expect(code(page)).toHaveValue(/Black to move/);

  const [position, game] = await post(page, (await code(page).inputValue()) + gameCode);
  await expect(position!).toContainText("Black to move Russian draughts");
  await expect(position!.locator("[data-shape]")).toHaveAttribute("data-shape", "d4 c5");
  await expect(game!.locator("[data-shape]")).toHaveCount(0);
  await expect(game!.locator(".embed-players")).toHaveText('White 山田 "Y"Black Anna');
  const current = game!.locator("[aria-current]");
  await button(game!, "One move forward").click();
  await expect(current).toHaveText("1. c3-d4");
  await expect(game!.getByRole("log")).toContainText("中央へ");
  await expect(game!.locator("[data-shape]")).toHaveAttribute("data-shape", "d4 c5");
  // A click on the board is enough to give the frame the keys.
  await game!.locator(".embed-board").click({ force: true });
  for (const key of ["Right", "Down", "Right"]) await page.keyboard.press(`Arrow${key}`);
  await expect(current).toHaveText("2. d4xf6");
  await expect(game!.locator('[data-square="f6"]')).toHaveAccessibleName(/white/i);

  const site = await followLink(page, game!);
  await expect(tree(site)).toHaveText(moves!);
  await expect(currentMove(site)).toHaveText("2. d4xf6");
  await expect(current).toBeVisible();
  const diagram = await followLink(page, position!);
  await expect(diagram.locator("[data-shape]")).toHaveAttribute("data-shape", "d4 c5");
});

test("a puzzle's page gives a puzzle to solve on another site", async ({ page }) => {
  await visit(page, `/en/puzzles?${PUZZLE.replace("puzzle=", "id=")}`);
  await button(page, "Embed this puzzle").click();
  const [puzzle] = await post(page, await code(page).inputValue());
  const feedback = puzzle!.locator(".feedback");
  await expect(feedback).toContainText("You are White.");
  await tap(puzzle!, "21", "17");
  await expect(feedback).toContainText("21-17 is not it.");
  await button(puzzle!, "Hint").click();
  await expect(feedback).toContainText("23");
  await solve(puzzle!);
  await expect(feedback).toContainText("Solved!You give one and take two.");
  await button(puzzle!, "Start again").click();
  await button(puzzle!, "Show the answer").click();
  await expect(puzzle!.locator("[aria-current]")).toHaveText("27x11");
  expect((await followLink(page, puzzle!)).url()).toContain("/en/puzzles?variant=english&id=1-b-");
});

test("an embedded board needs at most 150 kB, and may still be framed after a reload", async ({
  page,
  baseURL,
}) => {
  const proxy = await startThrottledProxy(baseURL!, { bitsPerSecond: 1e9, roundTripMs: 0 });
  const [game] = await post(page, iframe(`${proxy.url}/ja/embed/#${GAME}`));
  await expect(game!).toContainText("Naname で開く");
  await page.waitForLoadState("networkidle");
  const bytes = proxy.bytes();
  await page.reload();
  await expect(game!).toContainText("中央へ");
  proxy.stop();
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThanOrEqual(150_000);

  const { etag } = (await page.request.get("/en/embed")).headers();
  const unchanged = await page.request.get("/en/embed", { headers: { "if-none-match": etag! } });
  expect(unchanged.status()).toBe(304);
  expect(unchanged.headers()["content-security-policy"]).not.toMatch(/frame-ancestors|connect-src/);
});

/** Runs in a frame, which either the browser has refused or the page itself has emptied. */
function isRefused() {
  return location.protocol === "chrome-error:" || !document.documentElement.hasChildNodes();
}

test("from a server and from an export, only the board may be framed, even in a sandbox", async ({
  page,
  baseURL,
}) => {
  const host = await startStaticHost(
    "/club/",
    exportSite("/club/", "--public-url", "https://example.org/club/"),
  );
  expect(host.files.get("sitemap.xml")!.toString()).not.toContain("embed");
  // The browser reports each refusal as a breach of the policy, which the usual context forbids.
  await using reader = await page.context().browser()!.newPage();
  for (const site of [`${baseURL}/`, host.url]) {
    // Without `allow-same-origin` a frame has no storage at all, and every host is foreign to it.
    const boards = [PUZZLE, GAME, POSITION].map((it) =>
      iframe(`${site}ja/embed/#${it}`, 'sandbox="allow-scripts"'),
    );
    const [puzzle, game, position] = await post(page, boards.join(""));
    await solve(puzzle!);
    await expect(game!.locator("[aria-current]")).toHaveText("1. c3-d4");
    await expect(position!.locator("[data-square]")).toHaveCount(50);
    await expect(position!.getByRole("link")).toHaveAttribute(
      "href",
      new RegExp(`^${new URL(site).pathname}ja/analysis`),
    );

    const others = ["", "en/", "ja/play/", "en/analysis/", "g/abc", "en/embed/more", "nowhere"];
    blog.files.set("index.html", Buffer.from(others.map((it) => iframe(site + it)).join("")));
    await reader.goto(blog.url, { waitUntil: "domcontentloaded" });
    const refusals = () => {
      const frames = reader.mainFrame().childFrames();
      return Promise.all(frames.map((frame) => frame.evaluate(isRefused).catch(() => false)));
    };
    await expect.poll(refusals).toEqual(others.map(() => true));
  }
  host.stop();
});

/** Runs in the page, and lists each use of anything that could hold or send the player's data. */
function watchStorage() {
  const used: string[] = [];
  const watched: [object, string][] = [
    [
      window,
      "localStorage sessionStorage indexedDB caches cookieStore Notification BroadcastChannel",
    ],
    [window, "fetch XMLHttpRequest WebSocket Worker SharedWorker"],
    [document, "cookie"],
    [navigator, "serviceWorker storage locks sendBeacon"],
  ];
  for (const [owner, names] of watched) {
    for (const name of names.split(" ")) {
      const note = () => void used.push(name);
      Object.defineProperty(owner, name, { get: note, set: note });
    }
  }
  Object.assign(window, { used });
}

test.describe("on the player's own device", () => {
  test.use({ serviceWorkers: "allow", colorScheme: "dark" });

  test("the board touches none of their data, and the service worker lets it by", async ({
    page,
    context,
    baseURL,
  }) => {
    await visit(page, "/en/guide");
    await page.evaluate(() =>
      localStorage.setItem("naname.settings", '{"v":2,"data":{"theme":"light"}}'),
    );
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
    const before = await context.storageState({ indexedDB: true });

    const tab = await context.newPage();
    await tab.addInitScript(watchStorage);
    const fromWorker: string[] = [];
    tab.on(
      "response",
      (it) => it.fromServiceWorker() && it.url().includes("embed") && fromWorker.push(it.url()),
    );
    await visit(tab, `/ja/embed#${PUZZLE}`);
    await solve(tab.locator("body"));
    await tab.goto(`/ja/embed#${GAME}`);
    await tab.getByText("d4-c5").click();
    await expect(tab.locator("html")).toHaveCSS("background-color", "rgb(20, 26, 48)");
    expect(await tab.evaluate("used")).toEqual([]);
    const [game] = await post(tab, iframe(`${baseURL}/en/embed/#${GAME}`));
    await game!.getByText("d4-c5").click();
    expect(await game!.evaluate("used")).toEqual([]);
    expect(fromWorker).toEqual([]);
    expect(await context.storageState({ indexedDB: true })).toEqual(before);

    // The offline copy of every other page still forbids framing.
    const cached = await page.reload();
    expect(cached!.fromServiceWorker()).toBe(true);
    expect(cached!.headers()["content-security-policy"]).toContain("frame-ancestors 'none'");
  });
});

/** Runs in the page, and lists what does not fit the window. */
function misfits() {
  const { scrollWidth, scrollHeight } = document.getElementById("app")!;
  const parts = [...document.querySelectorAll(".board, .embed-controls button, a, [role=alert]")];
  const outside = parts.filter((part) => {
    const { left, top, right, bottom, width } = part.getBoundingClientRect();
    const least = part.matches(".board")
      ? Math.min(innerWidth, innerHeight) * (innerHeight < 300 ? 0.35 : 0.6)
      : 16;
    return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight || width < least;
  });
  const scrolls = scrollWidth > innerWidth || scrollHeight > innerHeight;
  return [...outside.map((part) => part.className), ...(scrolls ? ["the page"] : [])];
}

test("each board fits any frame, and a damaged address is explained", async ({ page }) => {
  for (const [language, address] of [
    ["en", GAME],
    ["en", POSITION],
    ["ja", PUZZLE],
    ["ja", GAME.slice(0, 99)],
  ]) {
    await page.goto("about:blank");
    await visit(page, `/${language}/embed/#${address}`);
    for (const size of "300x150 200x200 240x800 1200x300 500x420 700x500 343x500".split(" ")) {
      const [width, height] = size.split("x").map(Number);
      await page.setViewportSize({ width: width!, height: height! });
      expect.soft(await page.evaluate(misfits), `${address} at ${size}`).toEqual([]);
    }
    await expectAccessible(page);
    await expect(page.locator("a:not([target=_blank]), form")).toHaveCount(0);
  }
  await expect(page.getByRole("alert")).toContainText("途中で切れていないか");
});
