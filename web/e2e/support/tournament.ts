import type { Page } from "@playwright/test";
import { expect } from "./test";

/** A tournament made through the API, by default a Swiss of English checkers. */
export async function createEvent(page: Page, settings: object, names: string[]) {
  const post = async (path: string, data: object, token = "") => {
    const response = await page.request.post(path, {
      data,
      headers: { Authorization: `Bearer ${token}` },
    });
    expect(response.ok(), await response.text()).toBe(true);
    return response.json();
  };
  const { id, token } = await post("/api/tournaments", {
    name: "Club night",
    system: "swiss",
    ...settings,
  });
  const api = `/api/tournaments/${id}`;
  const tokens: string[] = [];
  for (const name of names) tokens.push((await post(`${api}/players`, { name })).token);
  return {
    path: `/t/${id}`,
    organiserPath: `/t/${id}#place=${token}`,
    playerPath: (player: number) => `/t/${id}#place=${tokens[player - 1]}`,
    tokens,
    act: (action: object) => post(`${api}/actions`, action, token),
    startRound: async (round: number) =>
      (await post(`${api}/rounds`, { round }, token)).rounds[round - 1],
    play: (game: string, player: number, ply: number, move: string) =>
      post(`/api/games/${game}/moves`, { ply, move }, tokens[player - 1]),
  };
}

/** The standings' names, in order. */
export function listedNames(page: Page) {
  return page.locator(".standings tbody bdi");
}
