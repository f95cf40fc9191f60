// Links, PDN and pictures, from the analysis board and from every kind of game.
import { deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { currentMove, downloaded, expectBoard, paste, readBack, tree } from "./support/analysis";
import { withoutEngine } from "./support/analysis";
import { expectPlies, moveList, tap } from "./support/board";
import { button, expect, expectAccessible, test, visit } from "./support/test";

const GAME = `[White "山田"] [GameType "25"] [Result "0-1"]
  1. c3-d4 {[%clk 0:04:59] 中央へ} b6-a5 ({Or} 1... f6-e5! 2. d4xf6 g7xe5 $1) 2. d4-c5 *`;

const field = (page: Page, name: string) => page.getByRole("textbox", { name });
const link = (bytes: string | Buffer) => `#v=1&pdn=${deflateSync(bytes).toString("base64url")}`;

async function exported(page: Page) {
  await button(page, "Save or share").click();
  await expect(field(page, "Game record (PDN)")).toHaveValue(/GameType/);
  const { name, bytes } = await downloaded(page, "Save PDN");
  expect(name).toMatch(/^naname-[\d-]+\.pdn$/);
  await page.keyboard.press("Escape");
  return readBack(bytes.toString());
}

test.beforeEach(({ page }) => withoutEngine(page));

test("a link carries the whole tree and the move in view to another device", async ({
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit(page, "/en/analysis");
  await paste(page, GAME);
  await tree(page).getByText("d4xf6").click();
  await button(page, "Flip the board").click();
  const text = await tree(page).textContent();
  await button(page, "Share").click();
  await page.getByRole("group", { name: "Link to the game" }).getByRole("button").click();
  await expect(button(page, "Copied")).toBeVisible();
  await expectAccessible(page);
  const url = await page.evaluate(() => navigator.clipboard.readText());
  const positionUrl = await field(page, "Link to this position").inputValue();

  await using friend = await browser.newPage();
  await withoutEngine(friend);
  await visit(friend, url);
  await expect(tree(friend)).toHaveText(text!);
  await expect(currentMove(friend)).toHaveText("2. d4xf6");
  await expect(friend.locator(".player").first()).toContainText("山田");
  await visit(friend, positionUrl);
  await expectBoard(friend, "russian", "c3-d4 f6-e5 d4xf6");
});

test("the exported PDN keeps what the board does not show, and follows the edits", async ({
  page,
}) => {
  await visit(page, "/en/analysis");
  await paste(page, GAME);
  await tree(page).getByText("g7xe5").click();
  await button(page, "Promote").click();
  await button(page, "Share").click();
  await page.getByRole("radio", { name: "PDN" }).check();
  await expect(field(page, "Game record (PDN)")).toHaveValue(
    /\[Result "0-1"\]\s+1\. c3-d4 \{\[%clk 0:04:59\] 中央へ Or\} f6-e5! \(1\.\.\. b6-a5 2\. d4-c5\)\s2\. d4xf6\sg7xe5\s\$1\s\*/,
  );
});

test("a link of version 1 opens, and one that is cut, huge or newer says so", async ({ page }) => {
  const whole = `${link('[GameType "21"] 1. 11-15 23-19 (1... 22-18 2. 15x22) *')}&at=1.1.1`;
  await visit(page, "/en/analysis");
  await page.goto(`/en/analysis${whole}`);
  await expect(currentMove(page)).toHaveText("2. 15x22");
  for (const [hash, cause] of [
    [whole.slice(0, 50), "cut short"],
    [link(Buffer.alloc(50 << 20, " ")), "does not hold a legal game"],
    [link(""), "does not hold a legal game"],
    ["#v=2&game=x", "a later version"],
  ] as const) {
    await page.goto("about:blank");
    await visit(page, `/en/analysis${hash}`);
    await expect(page.locator(".error-page")).toContainText(cause);
  }
});

test("the SVG and the PNG show the position, with no help from the site's styles", async ({
  page,
  context,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await visit(page, "/en/analysis?fen=W:W29:B4");
  await button(page, "Share").click();
  await page.getByRole("radio", { name: "Picture" }).check();
  await expectAccessible(page);
  const blank = await context.newPage();
  for (const [label, type] of [
    ["Save SVG", "svg+xml"],
    ["Save PNG", "png"],
  ] as const) {
    const { bytes } = await downloaded(page, label);
    const colours = await blank.evaluate(
      async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const pen = new OffscreenCanvas(800, 864).getContext("2d")!;
        pen.drawImage(image, 0, 0, 800, 864);
        // Squares 29 and 4, then an empty dark square and a light one.
        const points = [
          [50, 750],
          [750, 50],
          [350, 450],
          [450, 450],
        ] as const;
        return points.map(([x, y]) => pen.getImageData(x, y, 1, 1).data.slice(0, 3).join());
      },
      `data:image/${type};base64,${bytes.toString("base64")}`,
    );
    expect(colours).toEqual(["239,228,201", "26,27,32", "90,116,168", "243,226,189"]);
  }
});

test("a game against the computer exports, and only that fetches the PDN module", async ({
  page,
}) => {
  const readers = () => page.workers().filter((worker) => worker.url().includes("reader"));
  await visit(page, "/en/analysis");
  await tap(page, "11", "15");
  expect(readers()).toHaveLength(0);
  await visit(page, "/en/play?variant=international&level=1");
  await tap(page, "32", "28");
  await expectPlies(page, 2);
  await expect(page.getByRole("link", { name: "Analyse" })).toBeHidden();
  expect(readers()).toHaveLength(0);
  const game = await exported(page);
  expect(readers()).toHaveLength(1);
  expect(game.nodes.slice(1).map((node) => node.move)).toEqual(
    await moveList(page).allTextContents(),
  );
  expect(game.tags).toMatchObject({ White: "You", Result: "*", Date: /^\d{4}\.\d\d\.\d\d$/ });
});

test("a game on one device exports with its clocks and result, and goes on to analysis", async ({
  page,
}) => {
  const fen = "B:W21,22:B9,10";
  await visit(page, `/en/play?mode=device&clock=5+3&fen=${fen}`);
  await tap(page, "9", "14", "21", "17");
  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: /White/ }).click();
  const game = await exported(page);
  expect(game).toMatchObject({ fen, result: "black" });
  expect(game.tags).toMatchObject({ TimeControl: "300+3", Termination: "resignation" });
  expect(game.nodes[1]).toMatchObject({ move: "9-14", clock: 303_000 });

  await page.getByRole("link", { name: "Analyse" }).click();
  await expectBoard(page, "english", "9-14 21-17", fen);
  await expect(tree(page)).toContainText("Black wins");
});

test("an online game keeps the players' names in its record and in analysis", async ({
  page,
  request,
}) => {
  const post = async (path: string, data: object, token = "") => {
    const headers = token ? { authorization: `Bearer ${token}` } : undefined;
    return (
      await request.post(`/api/games${path}`, { data, headers, failOnStatusCode: true })
    ).json();
  };
  const { id, token } = await post("", { variant: "brazilian", side: "white", name: "Anna" });
  await post(`/${id}/join`, { name: "Boris" });
  await post(`/${id}/moves`, { ply: 0, move: "c3-d4" }, token);
  await post(`/${id}/actions`, { type: "resign" }, token);
  await visit(page, `/g/${id}#seat=${token}`);
  const game = await exported(page);
  expect(game).toMatchObject({ variant: "brazilian", tags: { White: "Anna", Black: "Boris" } });
  expect(game.nodes[1]).toMatchObject({ move: "c3-d4" });

  await expect(page.getByRole("link", { name: "Review the game" })).toHaveAttribute(
    "href",
    /side=white&white=Anna&black=Boris/,
  );
  await page.getByRole("link", { name: "Analyse" }).click();
  await expect(tree(page)).toContainText("c3-d4");
  await expect(page.locator(".player-name")).toHaveText(["Boris", "Anna"]);
});
