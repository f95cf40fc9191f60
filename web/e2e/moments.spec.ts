import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { transformWithOxc } from "vite";
import { type Sound, SOUNDS } from "../src/base/ui/tones";
import { expectPlies, tap } from "./support/board";
import { button, expect, ready, test, visit } from "./support/test";

declare const window: typeof globalThis & { pitches: number[]; celebrations: string[] };

/** Runs in the page. Notes the pitches of each sound, and each celebration. */
function record() {
  Object.assign(window, { pitches: [], celebrations: [] });
  window.OscillatorNode = class extends OscillatorNode {
    constructor(context: BaseAudioContext, options: OscillatorOptions) {
      super(context, options);
      window.pitches.push(options.frequency!);
    }
  };
  new MutationObserver((changes) => {
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
      if (node instanceof Element && node.matches(".celebration")) {
        window.celebrations.push(node.classList[1]!);
      }
    }
  }).observe(document, { subtree: true, childList: true });
}

/** The sounds that the page has played, in order. */
async function heard(page: Page) {
  const pitches = await page.evaluate(() => window.pitches);
  const sounds: string[] = [];
  while (pitches.length > 0) {
    const [name, tones] = Object.entries(SOUNDS)
      .filter(([, all]) => all.every(([pitch], index) => Math.abs(pitch - pitches[index]!) < 0.01))
      .toSorted(([, a], [, b]) => b.length - a.length)[0]!;
    sounds.push(name);
    pitches.splice(0, tones.length);
  }
  return sounds;
}

const celebrations = (page: Page) => page.evaluate(() => window.celebrations);

/** Black takes White's last two men, and crowns. */
const WINNING = "/en/play?side=black&level=1&fen=B:W18,27:B14";

test.beforeEach(async ({ page }) => {
  await page.addInitScript(record);
  await page.emulateMedia({ reducedMotion: "no-preference" });
});

test("a win is celebrated once, and not by stepping, a reload or Back", async ({ page }) => {
  await visit(page, WINNING);
  await tap(page, "14", "32");
  await expect.poll(() => heard(page)).toEqual(["jump", "jump", "crown", "win"]);
  await expect.poll(() => celebrations(page)).toEqual(["celebration-win"]);
  await expect(page.locator(".celebration")).toHaveCount(0);

  await button(page, "One move back").click();
  await button(page, "One move forward").click();
  await expect.poll(async () => (await heard(page)).slice(4)).toEqual(["jump", "jump", "crown"]);
  const expectNoMore = async (count: number) => {
    // Longer than the last move and the pause that come before a celebration
    await page.waitForTimeout(1200);
    expect(await celebrations(page)).toHaveLength(count);
  };
  await expectNoMore(1);
  await page.reload();
  await expectPlies(page, 1);
  await expectNoMore(0);
  await visit(page, "/en/guide");
  await page.goBack();
  await ready(page);
  await expectNoMore(0);
  expect(await heard(page)).toEqual([]);
});

test("a win by a first move on the home page is announced and celebrated", async ({ page }) => {
  await visit(page, "/en/?fen=B:W18:B1,14");
  await tap(page, "14", "23");
  await expect(page.locator("#announcer")).toContainText("You won");
  await expect.poll(() => celebrations(page)).toEqual(["celebration-win"]);
});

test("with reduced motion a win is only heard, and with sounds off only seen", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit(page, WINNING);
  await tap(page, "14", "32");
  await expect.poll(() => heard(page)).toEqual(["jump", "crown", "win"]);
  await button(page, "Settings").click();
  await page.getByRole("switch", { name: "Sounds" }).uncheck();
  expect(await celebrations(page)).toEqual([]);

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await visit(page, WINNING);
  await tap(page, "14", "32");
  await expect.poll(() => celebrations(page)).toEqual(["celebration-win"]);
  expect(await heard(page)).toEqual([]);
});

test("a loss and a draw each have a sound, and no celebration", async ({ page }) => {
  await visit(page, "/en/play?side=black&level=1&fen=B:W22:B14");
  await tap(page, "14", "18");
  await expect.poll(() => heard(page)).toEqual(["step", "jump", "loss"]);
  expect(await celebrations(page)).toEqual([]);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit(page, "/en/play?mode=device&fen=B:WK32:BK1");
  for (let round = 0; round < 2; round++) await tap(page, ..."1 5 32 28 5 1 28 32".split(" "));
  await expect.poll(async () => (await heard(page)).at(-1)).toBe("draw");
});

test("every sound is brief, audible, not loud, and free of clicks", async ({ page }) => {
  const path = "src/base/ui/tones.ts";
  const { code } = await transformWithOxc(readFileSync(path, "utf8"), path);
  const peaks = {} as Record<Sound, number>;
  for (const sound of Object.keys(SOUNDS) as Sound[]) {
    const wave = await page.evaluate(
      async ([source, name]) => {
        const { schedule } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
        const context = new OfflineAudioContext(1, 3 * 48_000, 48_000);
        schedule(context, name, 0, 0);
        const samples = (await context.startRendering()).getChannelData(0);
        const most = (of: (index: number) => number) =>
          samples.reduce((found, _, index) => Math.max(found, Math.abs(of(index))), 0);
        return {
          peak: most((index) => samples[index]!),
          steepest: most((index) => samples[index]! - (samples[index - 1] ?? 0)),
          seconds: samples.findLastIndex((sample) => Math.abs(sample) > 0.001) / 48_000,
        };
      },
      [code, sound] as const,
    );
    peaks[sound] = wave.peak;
    expect(wave.peak, sound).toBeGreaterThan(0.04);
    expect(wave.peak, sound).toBeLessThan(0.3);
    expect(wave.steepest, sound).toBeLessThan(wave.peak / 3);
    expect(wave.seconds, sound).toBeLessThan(sound === "win" ? 2.2 : 1.1);
  }
  expect(Math.max(peaks.loss, peaks.draw)).toBeLessThan(peaks.win / 2);
});
