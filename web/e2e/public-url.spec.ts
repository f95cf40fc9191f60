// The site with a public address, which rewrites every page: served, in a folder, and exported.
import type { Page } from "@playwright/test";
import { expectPlies, tap } from "./support/board";
import { bothMove, startOnlineGame, test } from "./support/online";
import { startServer } from "./support/server";
import { exportSite, startStaticHost } from "./support/static-host";
import { expect, visit } from "./support/test";

const PUBLIC_URL = "https://draughts.example/club/";

function canonical(page: Page) {
  return page.locator("link[rel=canonical]");
}

const HOSTS = {
  async served() {
    const server = await startServer("--public-url", PUBLIC_URL);
    return { root: `${server.url}/club/`, guide: "ja/guide", stop: server.stop };
  },
  async exported() {
    const host = await startStaticHost("/club/", exportSite("/club/", "--public-url", PUBLIC_URL));
    return { root: host.url, guide: "ja/guide/", stop: async () => host.stop() };
  },
};

test.describe("the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  for (const [name, start] of Object.entries(HOSTS)) {
    test(`keeps the ${name} site, without its previews' pictures`, async ({ page, context }) => {
      const { root, guide, stop } = await start();
      const asked: string[] = [];
      context.on("request", (request) => asked.push(request.url()));
      try {
        await visit(page, `${root}en/`);
        await page.waitForFunction(() => navigator.serviceWorker.controller, null, {
          timeout: 60_000,
        });
      } finally {
        await stop();
      }
      const kept = await page.evaluate(async () => {
        const cache = await caches.open((await caches.keys())[0]!);
        return (await cache.keys()).map(({ url }) => url);
      });
      expect(kept).toContain(`${root}ja/guide/index.html`);
      expect([...asked, ...kept].filter((url) => url.includes("/previews/"))).toEqual([]);

      await visit(page, root + guide);
      await expect(canonical(page)).toHaveAttribute("href", PUBLIC_URL + guide);
      await visit(page, `${root}en/play/?mode=device`);
      await tap(page, "11", "15");
      await expectPlies(page, 1);
      // A phone's Share button must now give the game's address.
      await expect(canonical(page)).toHaveCount(0);
    });
  }
});

test("an online game is played in a folder, and a nickname stays text in its preview", async ({
  page,
  device,
}) => {
  const server = await startServer("--public-url", PUBLIC_URL);
  try {
    const name = `"/><script>'&amp;`;
    const { white, id } = await startOnlineGame(page, device, { name }, `${server.url}/club`);
    await bothMove(page, white);
    await expect(white.locator("meta[property='og:title']")).toHaveAttribute(
      "content",
      `${name} invites you to a game of English checkers`,
    );
    expect(page.url()).toBe(`${server.url}/club/g/${id}`);
    await expect
      .poll(async () => (await page.context().cookies()).map(({ path }) => path))
      .toContain("/club/api/seats");
  } finally {
    await server.stop();
  }
});
