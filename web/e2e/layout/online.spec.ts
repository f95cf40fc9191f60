import type { Page } from "@playwright/test";
import { expectPlies, tap } from "../support/board";
import { resign, test } from "../support/online";
import { button, visit } from "../support/test";
import { createEvent } from "../support/tournament";
import { testLayout, type Tools } from "./states";

/** The widest name that the server accepts. */
const LONG_NAME = "Ｗ".repeat(24);

/** The test's game, the other player's page, and a way to cut the test's page off. */
let id: string;
let opponent: Page;
let network: { isUp: boolean; cut?: () => Promise<void> };

async function create({ page }: Tools, side: string) {
  const data = { side, name: LONG_NAME, clock: { base: 5400, increment: 30 } };
  const created = await (await page.request.post("/api/games", { data })).json();
  id = created.id;
  return `/g/${id}#seat=${created.token}`;
}

/** A game's address has no language in it, so the page takes the one that was last chosen. */
async function openGame({ page, language }: Tools, path: string) {
  await page
    .context()
    .addCookies([{ name: "lang", value: language, url: test.info().project.use.baseURL! }]);
  await visit(page, path);
}

testLayout("an online game", [
  {
    name: "inviting",
    reach: async (tools) => openGame(tools, await create(tools, "black")),
    shows: ["h1", ".qr"],
  },
  {
    name: "invited",
    reach: async (tools) => {
      opponent = await tools.device(await create(tools, "white"));
      network = { isUp: true };
      await tools.page.routeWebSocket(/./, (socket) => {
        network.cut = () => socket.close();
        if (network.isUp) socket.connectToServer();
        else void socket.close();
      });
      await openGame(tools, `/g/${id}`);
    },
    shows: ["h1", ".lobby form input"],
  },
  { name: "begun", reach: ({ press }) => press("online-join"), shows: [".status small", ".clock"] },
  {
    name: "phrase",
    reach: async ({ page }) => {
      await tap(page, "11", "15");
      await expectPlies(opponent, 1);
      await tap(opponent, "24", "20");
      await expectPlies(page, 2);
      await tap(page, "8", "11");
      await expectPlies(opponent, 3);
      await tap(opponent, "28", "24");
      await button(opponent, "Say").click();
      await button(opponent, "One moment, please.").click();
      await page.locator(".phrase").waitFor();
    },
  },
  {
    name: "takeback offer",
    reach: async ({ page }) => {
      await tap(page, "4", "8");
      await expectPlies(opponent, 5);
      await button(opponent, "Take back").click();
    },
    shows: [".offer"],
  },
  {
    name: "lost network",
    reach: async ({ page, press }) => {
      await press("offer-decline");
      await page.locator(".offer").waitFor({ state: "detached" });
      network.isUp = false;
      await network.cut!();
    },
    shows: ["[data-connection=lost]"],
  },
  {
    name: "absent opponent",
    reach: async () => {
      network.isUp = true;
      await opponent.goto("about:blank");
    },
    shows: [".absent", ".offer"],
  },
  {
    name: "online win",
    reach: async () => {
      await visit(opponent, `/g/${id}`);
      await resign(opponent);
    },
    shows: [".result-won"],
  },
  {
    name: "rematch offer",
    reach: () => button(opponent, "Rematch").click(),
    shows: [".offer", ".offer .notice-heading"],
  },
  {
    name: "lost network after the game",
    reach: async () => {
      network.isUp = false;
      await network.cut!();
    },
    shows: ["[data-connection=lost] .notice-heading"],
  },
  {
    name: "spectator",
    reach: async (tools) => {
      network.isUp = true;
      await create(tools, "black");
      await tools.page.request.post(`/api/games/${id}/join`, { data: { name: LONG_NAME } });
      await tools.page.context().clearCookies();
      await openGame(tools, `/g/${id}`);
    },
    shows: [".status small"],
  },
  {
    name: "a game of days",
    reach: async (tools) => {
      const data = { side: "black", name: LONG_NAME, days: 14 };
      const seat = await (await tools.page.request.post("/api/games", { data })).json();
      await tools.page.request.post(`/api/games/${seat.id}/join`, { data: { name: LONG_NAME } });
      await openGame(tools, `/g/${seat.id}#seat=${seat.token}`);
    },
    shows: [".clock-running"],
    moves: true,
  },
  {
    name: "a tournament's game",
    reach: async (tools) => {
      const event = await createEvent(tools.page, { clock: { base: 600 } }, [LONG_NAME, LONG_NAME]);
      const [{ game, black }] = await event.startRound(1);
      await openGame(tools, `/g/${game}#seat=${event.tokens[black - 1]}`);
    },
    shows: [".status small"],
    moves: true,
  },
  {
    name: "searching",
    reach: async (tools) => {
      const data = { clock: { base: tools.language === "ja" ? 5401 : 5402 } };
      const seat = await (await tools.page.request.post("/api/pairings", { data })).json();
      await openGame(tools, `/g/${seat.id}#seat=${seat.token}`);
      await tools.page.locator(".challenges .chip").waitFor({ state: "attached" });
    },
    shows: ["h1"],
    moves: true,
  },
]);
