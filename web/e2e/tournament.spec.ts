import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expectPlies, tap } from "./support/board";
import { resign, result, test } from "./support/online";
import { startServer } from "./support/server";
import { button, expect, expectAccessible, ready, visit } from "./support/test";
import { createEvent, listedNames } from "./support/tournament";

const PHONE = { viewport: { width: 375, height: 548 }, hasTouch: true };

function link(page: Page, name: string) {
  return page.getByRole("link", { name, exact: true });
}

async function join(page: Page, name: string) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join the tournament").dblclick();
  await expect(page.locator(".player-card")).toBeVisible();
}

async function saved(page: Page, label: string) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, label).click(),
  ]);
  return readFile(await download.path(), "utf8");
}

async function expectFits(page: Page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

test("a whole round robin is run, played and taken home", async ({ page, device }) => {
  await visit(page, "/en/tournaments");
  await page.getByLabel("Name of the tournament").fill("<b>Friday</b>");
  await page.getByRole("radio", { name: "Round robin" }).check();
  await page.reload();
  await ready(page);
  await expectAccessible(page);
  await button(page, "Create the tournament").dblclick();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<b>Friday</b>");
  const invitation = await page.getByLabel("Link to the tournament").inputValue();
  const wall = await device(`${new URL(invitation).pathname}?wall`);
  await expect(wall.getByRole("img", { name: "QR code" })).toBeVisible();

  const players: Page[] = [];
  for (const name of ["Yuki", "yuki", "=1+1"]) {
    players.push(await device(invitation, PHONE));
    await join(players.at(-1)!, name);
  }
  await expect(listedNames(page)).toHaveText(["Yuki", "yuki (2)", "=1+1"]);
  await expectAccessible(page);

  // In each game, the player who joined later resigns.
  for (const round of [1, 2, 3]) {
    const before = players.map((player) => player.url());
    await button(page, `Start round ${round}`).dblclick();
    const inGame = () =>
      players.filter((it, at) => it.url().includes("/g/") && it.url() !== before[at]);
    await expect.poll(() => inGame().length).toBe(2);
    const [winner, loser] = inGame() as [Page, Page];
    for (const player of [winner, loser]) await expectPlies(player, 0);
    const winnerStarts = (await winner.locator(".status").textContent())!.includes("Your move.");
    await expect((winnerStarts ? winner : loser).locator(".status")).toContainText("or you lose");
    await tap(winnerStarts ? winner : loser, "11", "15");
    await expect(wall.locator(".wall-board")).toHaveAttribute("data-plies", "1");
    if (round === 1) {
      await expectAccessible(wall);
      await winner.goBack();
      await link(winner, "Go to the game").click();
    }
    await resign(loser);
    await expect(result(winner)).toHaveAttribute("data-reason", "resignation");
    // The winner stays on the finished game, and is taken on from there.
    await link(loser, "To the tournament").click();
    await expect(loser.locator(".player-card")).toBeVisible();
  }

  await expect(page.locator(".podium strong")).toHaveText(["Yuki", "yuki (2)"]);
  await expect(wall.locator(".podium")).toBeVisible();
  await expect(players[2]!.locator(".player-card")).toContainText("Your final place is 3");
  expect(await saved(page, "Standings (CSV)")).toBe(
    '\uFEFF"Rank","Name","Points","Games","Sonneborn–Berger","Wins"\r\n' +
      `1,"Yuki",2,2,1,2\r\n2,"yuki (2)",1,2,0,1\r\n3,"'=1+1",0,2,0,0\r\n`,
  );
  expect((await saved(page, "Games (PDN)")).match(/\[Event "<b>Friday<\/b>"\]/g)).toHaveLength(3);
  await button(page, "Cross-table").click();
  await page.getByRole("link", { name: "日本語" }).click();
  await expect(page.locator(".cross-table tbody tr").first().locator("td")).toHaveText([
    "",
    "1",
    "1",
    "2",
  ]);
  await expectAccessible(page);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".tournament-tools")).toBeHidden();
  await visit(page, "/ja/tournaments");
  await expect(page.locator(".own-tournaments .tile")).toHaveCount(1);
});

test("the organiser deals with an untidy evening, on a small phone", async ({ page, device }) => {
  await page.setViewportSize(PHONE.viewport);
  const longName = "W".repeat(40);
  const event = await createEvent(page, { rounds: 3 }, ["Anna", "Boris", longName]);
  await visit(page, event.organiserPath);
  await expect(page).toHaveURL(event.path);
  const pairByHand = async (black: string, white: string) => {
    await button(page, "Pair by hand").click();
    await page.getByRole("combobox", { name: "Black" }).selectOption({ label: black });
    await page.getByRole("combobox", { name: "White" }).selectOption({ label: white });
    await button(page, "Pair them").click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
  };
  await pairByHand("Anna", "Boris");
  await expect(page.getByText("Next round: Anna against Boris")).toBeVisible();
  await button(page, "Start round 1").click();

  // Anna's phone is lost in mid-game.
  const lost = await device(event.playerPath(1));
  await expectPlies(lost, 0);
  await button(page, "Edit Anna").click();
  await button(page, "New link for a lost device").click();
  await button(page, "Make the link").click();
  const spare = await device(
    await page.getByRole("textbox", { name: "Private link" }).inputValue(),
  );
  await expectPlies(spare, 0);
  await tap(spare, "11", "15");
  await expectPlies(lost, 1);
  await expect(button(lost, "Resign")).toHaveCount(0);
  await page.keyboard.press("Escape");

  // A latecomer takes the place of the bye.
  const late = await device(event.path, { ...PHONE, locale: "ja" });
  await late.getByLabel("ニックネーム").fill("ばか");
  await button(late, "大会に参加する").click();
  await button(page, "Edit ばか").click();
  await page.getByRole("textbox", { name: "Name" }).fill("たろう");
  await button(page, "Rename").click();
  await expect(late.locator(".player-card h2")).toHaveText("たろう");
  await expectFits(late);
  await pairByHand("たろう", longName);
  await expectPlies(late, 0);

  await button(page, "Games").click();
  await expect(page.locator(".pairing")).toHaveCount(2);
  await button(page, "Set the result").first().click();
  await page.getByRole("radio", { name: "Anna wins" }).check();
  await expectAccessible(page);
  await button(page, "Save the result").click();
  await expect(result(spare)).toContainText("The organiser set the result.");
  for (const tab of ["Cross-table", "Games", "Standings"]) {
    await button(page, tab).click();
    await expectFits(page);
  }
  await button(page, "Edit たろう").click();
  await button(page, "Remove from the tournament").click();
  await button(page, "Remove").click();
  await expect(result(late)).toHaveAttribute("data-winner", "white");

  await button(page, "Manage").click();
  await page.getByRole("switch", { name: "New players may join" }).click();
  await visit(lost, event.path);
  await expect(lost.getByText("Entry is closed")).toBeVisible();
  await button(page, "End the tournament").click();
  await button(page, "End it").click();
  await expect(page.locator(".podium [data-rank='1'] strong")).toHaveCount(2);
  await expectFits(page);
});

test("a no-show is paused, comes back, and hears of the next game on another page", async ({
  page,
}) => {
  const event = await createEvent(page, { system: "round-robin", no_show: 1 }, [
    "Anna",
    "Boris",
    "Carl",
    "Dora",
  ]);
  const [{ black, white }] = await event.startRound(1);
  await expect
    .poll(async () => (await event.act({ type: "set_entry", open: true })).round_in_play)
    .toBe(false);
  await visit(page, event.playerPath(black));
  await expect(page.locator(".player-card")).toContainText("You missed a game");
  await button(page, "I’m back").click();
  await expect(page.locator(".player-card")).toContainText("Waiting for the next round");
  // The winner by forfeit has missed nothing.
  await page.evaluate(() => localStorage.clear());
  await visit(page, "/en/guide");
  await visit(page, event.playerPath(white));
  await button(page, "Take a break").click();
  await expect(page.locator(".player-card")).toContainText("You are taking a break");

  const other = await createEvent(page, {}, ["Anna", "Boris"]);
  await visit(page, other.playerPath(1));
  await expect(page.locator(".player-card")).toBeVisible();
  await visit(page, "/en/");
  await expect(page.getByRole("link", { name: /Back to the tournament/ })).toBeVisible();
  await visit(page, "/en/puzzles");
  await other.startRound(1);
  await link(page, "Go to the game").click();
  await expect(button(page, "Resign")).toBeVisible();
});

test("a lost response, a restart and a bad link lose nothing", async ({ page, device }) => {
  const server = await startServer();
  const organiser = await device(`${server.url}/en/tournaments`);
  await organiser.getByLabel("Name of the tournament").fill("Arena");
  await organiser.getByRole("radio", { name: /^Arena/ }).check();
  await organiser.getByText("More options").click();
  await organiser.getByRole("radio", { name: "A set position" }).check();
  await organiser.getByLabel("The position").fill("nonsense");
  await button(organiser, "Create the tournament").click();
  await expect(organiser.getByRole("alert")).toContainText("must begin with the side to move");
  await organiser.getByRole("radio", { name: "A three-move ballot" }).check();
  await button(organiser, "Create the tournament").click();
  await organiser.getByText("Play in it yourself").click();
  await join(organiser, "Teacher");

  await visit(page, `${organiser.url()}#place=wrong`);
  await expect(page.getByRole("alert")).toContainText("no longer works");
  await page.route("**/players", (route) => route.fetch().then(() => route.abort()));
  await page.getByLabel("Your name").fill("Pupil");
  await button(page, "Join the tournament").click();
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await page.unroute("**/players");
  await page.reload();
  await expect(page.locator(".player-card h2")).toHaveText("Pupil");
  await expect(listedNames(organiser)).toHaveText(["Teacher", "Pupil"]);

  await server.kill();
  await expect(page.getByText("No connection")).toBeVisible();
  await server.startAgain();
  await button(organiser, "Start the arena").click();
  for (const player of [page, organiser]) await expectPlies(player, 0);
  const view = await (await page.request.get(page.url().replace("/g/", "/api/games/"))).json();
  expect(view.start).toMatch(/^W:/);
  await visit(page, `${server.url}/t/nothing`);
  await expect(page.getByRole("heading", { name: "Tournament not found" })).toBeVisible();
  await server.stop();
});

test("a seat moved to another device takes the place in the tournament with it", async ({
  page,
}) => {
  const event = await createEvent(page, { double: true }, ["Anna", "Boris"]);
  const [{ game, board }] = await event.startRound(1);
  await visit(page, `/g/${game}#seat=${event.tokens[0]}`);
  await expect(button(page, "Resign")).toBeVisible();
  await event.act({ type: "set_result", board, result: "draw" });
  await expect(page).not.toHaveURL(new RegExp(game));
  await expect(button(page, "Resign")).toBeVisible();
  await visit(page, event.path);
  await expect(page.locator(".player-card h2")).toHaveText("Anna");
});

test("a browser that stores nothing keeps its place through a reload and a game", async ({
  page,
}) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  const event = await createEvent(page, { rounds: 3 }, ["Anna", "Boris", "Carl"]);
  await visit(page, event.path);
  await join(page, "Dora");
  await expect(page).toHaveURL(/#place=/);
  await page.reload();
  await expect(page.locator(".player-card h2")).toHaveText("Dora");
  await event.startRound(1);
  await resign(page);
  await link(page, "To the tournament").click();
  await expect(page.locator(".player-card h2")).toHaveText("Dora");
});

test("a private link is tried again when its first request fails", async ({ page }) => {
  const event = await createEvent(page, {}, ["Anna"]);
  await page.route("**/place", (route) => route.abort());
  await visit(page, event.playerPath(1));
  await expect(page.getByText("cannot be reached")).toBeVisible();
  await page.unroute("**/place");
  await expect(page.locator(".player-card h2")).toHaveText("Anna");
  await expect(page).toHaveURL(event.path);
});

test("a removed player can join again, or take the place that they had lost", async ({ page }) => {
  const event = await createEvent(page, {}, ["Yuki"]);
  await visit(page, event.path);
  await join(page, "Yuki");
  await event.act({ type: "remove", player: 2 });
  await expect(page.getByText("The organiser has removed you")).toBeVisible();
  await join(page, "Yuki S");
  await page.goto(event.playerPath(1));
  await expect(page.getByRole("alert")).toContainText("already plays here as someone else");
  await event.act({ type: "remove", player: 3 });
  await page.goto(event.playerPath(1));
  await expect(page.locator(".player-card h2")).toHaveText("Yuki");
});
