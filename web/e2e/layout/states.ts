// Visits a table of states at every size, in both languages.
import { readdirSync, readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import type { Page } from "@playwright/test";
import { type Device, test } from "../support/online";
import { button, expect, visit } from "../support/test";
import { layoutFaults } from "./faults";

const PHONES = ["390x664", "375x548", "664x390", "740x340", "548x375"];
/** At these sizes the board has the same box on every page. */
const TABLETS = ["768x1024", "1024x768"];
const DESKTOPS = ["1280x720", "1440x900", "1920x1080"];
/** Here the page scrolls: 400% zoom, and a phone with its keyboard open. */
const REFLOWED = ["320x256", "390x300"];

/** Resizing is slow, so the sizes that only add room are visited once for each table. */
const FIRST_SIZES = [...DESKTOPS, ...TABLETS, ...PHONES, ...REFLOWED];
const LATER_SIZES = [DESKTOPS[0]!, ...TABLETS, ...PHONES, REFLOWED[0]!];

export interface Tools {
  page: Page;
  language: string;
  /** Opens a page on another device. */
  device: Device;
  /** Opens a path, such as `/play?level=1`, in the test's language. */
  open: (path: string) => Promise<void>;
  /** A message from `locales/`, in the test's language. */
  t: (id: string, values?: Record<string, FluentVariable>) => string;
  /** Presses the button whose label is this message. */
  press: (id: string) => Promise<void>;
}

export interface State {
  name: string;
  /** Leads here from the state before, in a window of 1280x720. */
  reach: (tools: Tools) => Promise<unknown>;
  /** What must be seen whole, besides the board, the sentence, the clocks and the controls. */
  shows?: string[];
  /** The player has asked for another screen, so what remains of the last may have moved. */
  moves?: boolean;
  /** What it shows goes away after some seconds, so a slow machine may have to reach it again. */
  fades?: boolean;
  /** The page goes on below the layout. */
  scrolls?: boolean;
}

function translator(language: string): Tools["t"] {
  const bundle = new FluentBundle(language, { useIsolating: false });
  for (const file of readdirSync(`locales/${language}`))
    bundle.addResource(new FluentResource(readFileSync(`locales/${language}/${file}`, "utf8")));
  return (id, values) => bundle.formatPattern(bundle.getMessage(id)!.value!, values);
}

export async function resize(page: Page, size: string) {
  const [width, height] = size.split("x").map(Number);
  const viewport = { width: width!, height: height! };
  if (!isDeepStrictEqual(page.viewportSize(), viewport)) await page.setViewportSize(viewport);
}

async function boardBox(page: Page) {
  return page.evaluate(() => {
    const { x, y, width } = document.querySelector(".layout-board")!.getBoundingClientRect();
    return [x, y, width].map(Math.round).join();
  });
}

/** The board's box in a game, by size. Each worker measures it once. */
const gameBoxes = new Map<string, string>();

async function measureGame(page: Page) {
  await visit(page, "/en/play?mode=device");
  for (const size of [...TABLETS, ...DESKTOPS]) {
    await resize(page, size);
    gameBoxes.set(size, await boardBox(page));
  }
}

async function faultsAt(page: Page, size: string, { shows = [], moves, scrolls }: State) {
  await resize(page, size);
  // A list scrolls to its current move in the frame after the one that resized it.
  if (shows.some((selector) => selector.includes("aria-current")))
    await page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  const faults = await layoutFaults(page, {
    shows: [".layout-board", ...shows],
    moves: moves ?? false,
    scrolls: scrolls ?? REFLOWED.includes(size),
  });
  const expected = gameBoxes.get(size);
  const box = expected && (await boardBox(page));
  return box === expected ? faults : [...faults, `the board is at ${box}, not ${expected}`];
}

/** One test for each language. With LAYOUT_PICTURES set to a folder, it saves a picture of each look. */
export function testLayout(title: string, states: State[]) {
  for (const language of ["en", "ja"]) {
    test(`${title} fits every screen in ${language}`, async ({ page, device }) => {
      test.slow();
      page.setDefaultTimeout(15_000);
      if (gameBoxes.size === 0) await measureGame(page);
      const t = translator(language);
      const open = (path: string) => visit(page, `/${language}${path}`);
      const press = (id: string) => button(page, t(id)).click();
      const pictures = process.env["LAYOUT_PICTURES"];
      const faults: string[] = [];
      for (const state of states) {
        const reach = async () => {
          await resize(page, "1280x720");
          await state.reach({ page, language, device, open, t, press });
          for (const selector of state.shows ?? []) await page.locator(selector).first().waitFor();
        };
        await reach();
        for (const size of state === states[0] ? FIRST_SIZES : LATER_SIZES) {
          let found = await faultsAt(page, size, state);
          if (state.fades && found.length > 0)
            found = await reach().then(() => faultsAt(page, size, state));
          faults.push(...found.map((fault) => `${state.name}, ${size}: ${fault}`));
          if (pictures)
            await page.screenshot({ path: `${pictures}/${state.name}-${language}-${size}.png` });
        }
      }
      expect(faults).toEqual([]);
    });
  }
}
