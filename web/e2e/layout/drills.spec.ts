import type { Page } from "@playwright/test";
import { typeMove } from "../support/board";
import { testLayout } from "./states";

const TITLE = ".layout-title h1";
const tone = (name: string) => `.feedback[data-tone=${name}]`;

async function play(page: Page, move: string) {
  await page.locator("[data-turn=mine]").waitFor();
  await typeMove(page, move);
}

testLayout("a drill", [
  {
    name: "drill-lesson",
    reach: ({ open }) => open("/endgames?drill=king-and-man"),
    shows: [TITLE, ".button-primary"],
    scrolls: true,
  },
  {
    name: "drill-failed",
    reach: async ({ page, open }) => {
      await page.context().route("**/tables_bg*.wasm", (route) => route.abort());
      await open("/endgames?drill=the-move&side=attack&fen=B:WK26:BK14");
    },
    shows: [TITLE, tone("mistake")],
  },
  {
    name: "drill-asking",
    reach: async ({ page, press }) => {
      await page.context().unrouteAll();
      await press("try-again");
    },
    shows: [TITLE, "[data-turn=mine] .feedback"],
  },
  {
    name: "drill-refused",
    reach: ({ page }) => play(page, "14-23"),
    shows: [".refusal"],
    fades: true,
  },
  { name: "drill-mistake", reach: ({ page }) => play(page, "14-17"), shows: [tone("mistake")] },
  { name: "drill-hint", reach: ({ press }) => press("review-retry-answer"), shows: [tone("hint")] },
  {
    name: "drill-good",
    reach: ({ page }) => play(page, "14-18"),
    shows: [`[data-turn=mine] ${tone("good")}`],
  },
  {
    name: "drill-won",
    reach: async ({ page, press }) => {
      for (let left = 2; left > 0; left--) {
        await page.locator("[data-turn=mine]").waitFor();
        await press("hint");
        const hint = await page.locator(`${tone("hint")} p`).textContent();
        await play(page, /\d+[-x]\d+/.exec(hint!)![0]);
        await page.locator(`${tone("good")}, ${tone("done")}`).waitFor();
      }
    },
    shows: [TITLE, tone("done"), ".feedback .stars"],
  },
]);

testLayout("a lesson", [
  {
    name: "lesson-idea",
    reach: ({ open }) => open("/lessons?variant=english&topic=shot"),
    shows: [TITLE, ".lesson-dots"],
  },
  {
    name: "lesson-task",
    reach: ({ open }) => open("/lessons?variant=english&topic=shot&step=2"),
    shows: [TITLE],
  },
  { name: "lesson-wrong", reach: ({ page }) => typeMove(page, "6-9"), shows: [tone("mistake")] },
  {
    name: "lesson-solved",
    reach: async ({ page, press }) => {
      await press("try-again");
      await typeMove(page, "7-10");
      await page.waitForURL(/14x7/);
      await typeMove(page, "2x20");
    },
    shows: [tone("good")],
  },
]);
