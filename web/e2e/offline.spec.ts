// The site with no network, through an update, and on a static host.
import { createHash } from "node:crypto";
import type { Page } from "@playwright/test";
import type { Release } from "../service-worker/release";
import { paste, tree } from "./support/analysis";
import { expectPlies, tap, typeMove } from "./support/board";
import { choose, openSetup, startGame } from "./support/home";
import { startServer } from "./support/server";
import { exportSite, type Files, startStaticHost } from "./support/static-host";
import { button, expect, ready, test, visit } from "./support/test";

test.use({ serviceWorkers: "allow" });

interface Manifest {
  start_url: string;
  icons: { src: string }[];
}

async function keptOnDevice(page: Page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
}

function keptFiles(page: Page) {
  return page.evaluate(async () => {
    const kept = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(kept)).map((requests) => requests.map(({ url }) => url));
  });
}

async function keptWeights(page: Page) {
  return (await keptFiles(page))
    .flat()
    .flatMap((url) => /([a-z]+)-[\w-]+\.weights/.exec(url)?.[1] ?? []);
}

test("after one visit the site can be installed, and works with no network", async ({
  context,
  page,
}) => {
  const server = await startServer();
  await visit(page, `${server.url}/en/play?variant=russian&level=6`);
  await keptOnDevice(page);
  const chromium = await context.newCDPSession(page);
  const { errors, data, url } = await chromium.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  // A variant that is only chosen is kept too, but not one that is only read about.
  await visit(page, `${server.url}/en/guide/czech`);
  await visit(page, `${server.url}/en/`);
  await choose(page, /Brazilian/);
  await expect
    .poll(() => keptWeights(page))
    .toEqual(expect.arrayContaining(["russian", "brazilian"]));
  expect((await keptWeights(page)).join()).not.toMatch(/international|czech/);
  // A navigation asks the HTTP cache for no more than each variant's weights.
  const worker = context.serviceWorkers()[0]!;
  const asked = await worker.evaluateHandle(() => {
    const [urls, original] = [[] as string[], fetch];
    globalThis.fetch = (url, options) => {
      if (options?.cache === "only-if-cached") urls.push(url as string);
      return original(url, options);
    };
    return urls;
  });
  await visit(page, `${server.url}/en/`);
  const kinds = () =>
    asked.evaluate((urls) => [...new Set(urls.map((url) => url.split(".").pop()))]);
  await expect.poll(kinds).toEqual(["weights"]);
  await server.stop();
  await chromium.send("Network.clearBrowserCache");
  await context.setOffline(true);

  const warnings: string[] = [];
  page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
  const app = JSON.parse(data!) as Manifest;
  expect(app).toMatchObject({ name: "Naname", display: "standalone" });
  await page.goto(new URL(app.start_url, url).href);
  await page.waitForURL(`${server.url}/en/`);
  const icons = app.icons.map(({ src }) => new URL(src, url).href);
  const widths = await page.evaluate(async (icons) => {
    const draw = async (icon: string) => createImageBitmap(await (await fetch(icon)).blob());
    return (await Promise.all(icons.map(draw))).map(({ width }) => width);
  }, icons);
  expect(widths).toEqual([192, 512, 512]);

  await visit(page, `${server.url}/ja/play?variant=russian&level=8`);
  await typeMove(page, "c3-d4");
  await expectPlies(page, 2);
  await visit(page, `${server.url}/en/play?variant=brazilian&level=8&side=second`);
  await expectPlies(page, 1);
  await visit(page, `${server.url}/en/analysis?variant=russian`);
  await paste(page, `[GameType "25"] 1. c3-d4 f6-e5 *`);
  await expect(tree(page)).toContainText("f6-e5");
  expect(warnings).toEqual([]);

  await visit(page, `${server.url}/en/play?mode=device&variant=international`);
  await tap(page, "32", "28", "19", "23");
  await expectPlies(page, 2);
  await visit(page, `${server.url}/ja/guide/rules#multiple-jumps`);
  await expect(page.locator("#multiple-jumps")).toBeInViewport();
  await visit(page, `${server.url}/en/puzzles?variant=russian`);
  await expect(page.locator(".puzzle")).toHaveAttribute("data-stage", "solving");
  await visit(page, `${server.url}/en/endgames?drill=the-move`);
  await button(page, "Start practising").click();
  await page.locator(".drill-panel[data-turn='mine']").waitFor();

  // A variant that was never chosen has only the levels that need no weights.
  await visit(page, `${server.url}/en/play?variant=international&level=8&side=first`);
  await typeMove(page, "32-28");
  await button(page, "Play on against Poko, level 5").click();
  await expectPlies(page, 2);
  // Its rules can be read, and its missing lessons lead to those of another variant.
  await visit(page, `${server.url}/ja/guide/spanish`);
  for (const path of ["lessons?lesson=two-for-one&", "endgames?drill=petrov&"]) {
    await visit(page, `${server.url}/en/${path}variant=spanish`);
    await expect(page.locator(".card-list [role=alert]")).toContainText("did not load");
    await page.getByRole("combobox", { name: "Rules" }).selectOption("russian");
    await expect(page.locator(".card-list .card").first()).toBeVisible();
  }
  await visit(page, `${server.url}/g/abcdefgh`);
  await expect(page.locator("html")).toHaveAttribute("data-page", "game");
});

test("a damaged copy of the weights on the device is replaced", async ({ page }) => {
  await visit(page, "/en/");
  await keptOnDevice(page);
  await expect.poll(() => keptWeights(page)).toEqual(["english"]);
  const url = (await keptFiles(page)).flat().find((file) => file.endsWith(".weights"))!;
  await page.evaluate(async (url) => {
    const cache = await caches.open((await caches.keys())[0]!);
    await cache.put(url, new Response("damaged"));
  }, url);
  await visit(page, "/en/play?level=8&side=second");
  await expectPlies(page, 1);
});

/** The same site as a later build would name it: no script keeps its name. */
function nextRelease(files: Files): Files {
  const rename = (text: string) => text.replaceAll(/(-[\w-]{8})\.js\b/g, "$1-next.js");
  const next: Files = new Map();
  for (const [path, bytes] of files) {
    next.set(rename(path), /\.(js|html)$/.test(path) ? Buffer.from(rename(String(bytes))) : bytes);
  }
  const worker = String(next.get("sw.js")).replace(/(?<=RELEASE = ).*(?=;)/, (json) => {
    const release = JSON.parse(json) as Release;
    for (const path of Object.keys(release.assets)) {
      const hash = createHash("sha256").update(next.get(path)!).digest("base64");
      release.assets[path] = `sha256-${hash}`;
    }
    return JSON.stringify({ ...release, version: "next" });
  });
  return next.set("sw.js", Buffer.from(worker));
}

/** Which releases the page has taken scripts from. */
function releasesIn(page: Page) {
  return page.evaluate(() => {
    const scripts = performance
      .getEntriesByType("resource")
      .filter((it) => it.name.endsWith(".js"));
    return [...new Set(scripts.map(({ name }) => (name.includes("-next") ? "next" : "first")))];
  });
}

/** Has the browser look for an update now, and gives the state in which that worker ends. */
function update(page: Page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    // The browser also looks by itself, and may have been first.
    const worker = registration.installing ?? registration.waiting ?? registration.active!;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((changed) => worker.addEventListener("statechange", changed));
    }
    return worker.state;
  });
}

test("an update never mixes releases, and never interrupts a game", async ({ page }) => {
  const first = exportSite("/");
  const next = nextRelease(first);
  const host = await startStaticHost("/", first);
  await visit(page, `${host.url}en/play/?mode=device`);
  await keptOnDevice(page);
  await tap(page, "11", "15");
  const loaded = await page.evaluate(() => performance.timeOrigin);

  // Half uploaded: one page is still the old one.
  const stale = "ja/guide/index.html";
  host.files = new Map(next).set(stale, first.get(stale)!);
  expect(await update(page)).toBe("redundant");
  const other = await page.context().newPage();
  await visit(other, `${host.url}en/`);
  expect(await releasesIn(other), "a failed update holds nobody back").toEqual(["next"]);

  host.files = next;
  await expect(async () => expect(await update(page)).toBe("activated")).toPass();
  await visit(other, `${host.url}ja/guide/`);
  expect(await releasesIn(other)).toEqual(["next"]);
  await other.close();

  // The host has dropped the script that writes PDN, which this page has yet to load.
  await tap(page, "22", "18");
  await button(page, "Save or share").click();
  await expect(page.locator("dialog textarea")).toHaveValue(/1\. 11-15 22-18/);
  expect(await releasesIn(page)).toEqual(["first"]);
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(loaded);

  host.stop();
  await expect(async () => {
    await page.reload();
    await ready(page);
    expect(await keptFiles(page)).toHaveLength(1);
  }).toPass();
  await expectPlies(page, 2);
  expect(await releasesIn(page)).toEqual(["next"]);
});

test("an exported site plays from any folder, with no trace of online play", async ({ page }) => {
  const files = exportSite("/assets/checkers/");
  const host = await startStaticHost("/assets/checkers/", files);
  const notices = files.get("licenses.txt")!;
  files.delete("licenses.txt");
  await page.goto(host.url);
  await page.waitForURL(`${host.url}en/`);
  await ready(page);
  await openSetup(page);
  await expect(page.getByRole("radio", { name: "Computer" })).toBeChecked();
  await expect(page.locator("body")).not.toContainText(/online/i);
  await startGame(page, /Russian/);
  await typeMove(page, "c3-d4");
  await expectPlies(page, 2);
  await page.getByRole("link", { name: "日本語" }).click();
  await expectPlies(page, 2);
  // An install that was cut short goes on by itself.
  await expect.poll(() => host.missed, { timeout: 60_000 }).not.toEqual([]);
  files.set("licenses.txt", notices);
  await keptOnDevice(page);
  expect([...new Set(host.missed)]).toEqual(["/assets/checkers/licenses.txt"]);

  await visit(page, `${host.url}g/abcdefgh`);
  await expect(page.locator(".error-page")).toContainText("no page at this address");
  host.stop();
  await page.getByRole("navigation").getByRole("link", { name: "Puzzles" }).click();
  await expect(page.locator(".puzzle")).toHaveAttribute("data-stage", "solving");
  await visit(page, `${host.url}en/guide/`);
  await page.getByRole("link", { name: "the square quiz" }).click();
  await page.waitForURL(/\/assets\/checkers\/en\/guide\/notation\/?#drill$/);
  await expect(page.locator(".square-quiz")).toBeInViewport();
});
