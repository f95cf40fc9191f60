// Choosing an opponent and a clock, and the pause before a reply.
import { readFileSync } from "node:fs";
import { expectPlies, typeMove } from "./support/board";
import { choose, openSetup } from "./support/home";
import { button, expect, expectAccessible, test, visit } from "./support/test";

test("a game fetches only its opponent's face", async ({ page }) => {
  const faces: string[] = [];
  page.on("response", (response) => {
    const name = /assets\/([a-z]+)-.*\.svg/.exec(response.url())?.[1];
    if (name) faces.push(`${response.status()} ${name}`);
  });
  await visit(page, "/en/play?level=3");
  await typeMove(page, "11-15");
  await expectPlies(page, 2);
  expect(faces).toEqual(["200 frog"]);
});

test("the ladder shows who is beaten and who is next, and any clock can be typed", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const data = [{ game: "a", at: 1, level: 2, outcome: "won", aided: false }];
    localStorage.setItem("naname.results.english", JSON.stringify({ v: 1, data }));
  });
  await visit(page, "/en/?variant=english");
  const setup = await openSetup(page);
  await expect(setup.getByRole("radio", { name: /beaten/ })).toHaveAccessibleName(/^Mochi/);
  await expect(setup.getByRole("radio", { name: /next/ })).toHaveAccessibleName(/^Kero/);
  await choose(page, /Ryu/, "3 s", "5+3");
  const minutes = setup.getByLabel("Minutes each");
  await minutes.fill("9999");
  await setup.locator("[type=submit]").click();
  await expect(minutes, "the form is not sent").toBeFocused();
  await expectAccessible(page);
  await minutes.fill("７.５");
  await setup.locator("[type=submit]").click();
  await expect(page.getByRole("timer")).toHaveText(["7:30", "7:30"]);
  await expect(page).toHaveURL(/think=3/);
});

test("when the next step is the same game, the other button offers another opponent", async ({
  page,
}) => {
  await visit(page, "/en/play?level=3");
  await button(page, "Resign").click();
  await page.getByRole("dialog").locator(".button-primary").click();
  await expect(page.locator(".controls a")).toHaveText(["Play Kero, level 3", "Change opponent"]);
  await page.getByRole("link", { name: "Change opponent" }).click();
  await expect(page.locator(".setup").getByRole("radio", { name: /^Piyo/ })).toBeAttached();
});

test("an analysis knows the computer in either language, and its PDN names it as the game's does", async ({
  page,
}) => {
  await visit(page, "/en/play?level=3&fen=B:W18:B1,14");
  await typeMove(page, "14x23");
  await page.getByRole("link", { name: "Analyse" }).click();
  await expect(page.locator(".analysis .player:has(.face) .player-name")).toHaveText(
    "Kero, level 3",
  );
  await button(page, "Share").click();
  await page.getByRole("radio", { name: "PDN" }).check();
  const download = page.waitForEvent("download");
  await button(page, "Save PDN").click();
  const pdn = readFileSync(await (await download).path(), "utf8");
  expect(pdn).toContain('[White "Computer, level 3"]');
  await visit(page, page.url().replace("/en/", "/ja/"));
  await expect(page.locator(".player:has(.face) .player-name")).toContainText("レベル3");
});

test.describe(() => {
  test.use({ newcomer: true });

  test("a hard move takes the computer longer than the shortest pause", async ({ page }) => {
    await page.clock.install();
    await visit(page, "/en/play?level=3&fen=B:W13,19-21,24-26,29-32:B1-3,5-10,12,15,18");
    await page.getByRole("switch", { name: /Warn me/ }).uncheck();
    await typeMove(page, "7-11");
    await expectPlies(page, 2);
    // With the engine loaded, only the pause stands between a move and its answer.
    await button(page, "Undo").click();
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await typeMove(page, "7-11");
    await page.clock.runFor(400);
    await button(page, "Flip the board").click();
    await expectPlies(page, 1);
    await page.clock.runFor(2100);
    await expectPlies(page, 2);
  });
});
