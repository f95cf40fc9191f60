import { expectPlies, rules, tap, typeMove } from "../support/board";
import { logMistake, PUZZLE_LINK, stored } from "../support/practice";
import { testLayout, type Tools } from "./states";

const TITLE = ".layout-title h1";
const tone = (name: string) => `.feedback[data-tone=${name}]`;

testLayout("a puzzle", [
  {
    name: "puzzle-loading",
    reach: async ({ page, open }) => {
      await page.route("**/*.json", () => undefined);
      await open("/puzzles");
    },
    shows: [TITLE, ".board-placeholder"],
  },
  {
    name: "puzzle-failed",
    reach: async ({ page }) => {
      await page.route("**/*.json", (route) => route.abort());
      await page.reload();
    },
    shows: [".poster h2", tone("mistake")],
  },
  {
    name: "puzzle-none",
    reach: ({ open }) => open("/puzzles?mode=queue"),
    shows: [".poster h2", ".poster p"],
  },
  {
    name: "puzzle-asking",
    reach: ({ open }) => open(`/${PUZZLE_LINK}`),
    shows: [TITLE, ".puzzle-rating", "[data-plies='1']  .feedback"],
  },
  {
    name: "puzzle-refused",
    reach: ({ page }) => typeMove(page, "23-14"),
    shows: [".refusal"],
    fades: true,
  },
  {
    name: "puzzle-wrong",
    reach: ({ page }) => typeMove(page, "22-18"),
    shows: ["[data-stage=refuted][data-plies='3'] .feedback"],
  },
  {
    name: "puzzle-hint",
    reach: ({ press }) => press("review-retry").then(() => press("hint")),
    shows: [tone("hint")],
  },
  {
    name: "puzzle-solved",
    reach: async ({ page }) => {
      await tap(page, "23", "18");
      await expectPlies(page, 3);
      await tap(page, "27", "11");
    },
    shows: [TITLE, tone("done")],
  },
]);

async function giveUp({ page, t }: Tools, next: string) {
  for (const id of ["review-retry-answer", next])
    await page
      .locator(".controls button:enabled:not([aria-disabled])", { hasText: t(id) })
      .press("Enter");
}

testLayout("the daily practice", [
  {
    name: "daily-mistake",
    reach: async (tools) => {
      await logMistake(tools.page);
      await tools.open("/daily");
      await giveUp(tools, "puzzle-next");
    },
    shows: [TITLE, ".daily-steps"],
  },
  {
    name: "daily-answer",
    reach: ({ press }) => press("review-retry-answer"),
    shows: ["[data-stage=shown] .feedback"],
  },
  {
    name: "daily-explanation",
    reach: ({ press }) => press("puzzle-show-mistake"),
    shows: [".line-stepper"],
  },
  {
    name: "daily-last-step",
    reach: async (tools) => {
      await tools.press("line-close");
      await tools.press("puzzle-next");
      for (const next of ["puzzle-next", "puzzle-next", "daily-to-drill"])
        await giveUp(tools, next);
    },
    shows: [".poster .daily-steps"],
  },
  {
    name: "daily-done",
    reach: ({ press }) => press("daily-drill-skip"),
    shows: [".poster h2", ".poster ul"],
  },
]);

testLayout("a run", [
  { name: "run-lobby", reach: ({ open }) => open("/run"), shows: [TITLE, ".poster h2", "select"] },
  {
    name: "run-failed",
    reach: async ({ page, press }) => {
      await page.route("**/*.json", (route) => route.abort(), { times: 1 });
      await press("run-start");
    },
    shows: [".layout-notice"],
  },
  {
    name: "run-going",
    reach: async ({ page, press }) => {
      // However slow the machine, the time must not run out.
      await page.clock.setFixedTime("2027-03-01T09:00");
      await press("run-start");
      await expectPlies(page, 1);
    },
    shows: [TITLE, ".clock"],
  },
  {
    name: "run-end",
    reach: async ({ page, press }) => {
      const [first, second] = (await stored(page, "puzzle-run")).puzzles;
      for (let ply = 1; ply < first.moves.length; ply += 2) {
        await expectPlies(page, ply);
        await typeMove(page, first.moves[ply]);
      }
      await page.locator("[data-puzzle='1'][data-plies='1']").waitFor();
      const right = rules.replay("english", second.fen, second.moves).routes[1]!;
      const { routes } = rules.position("english", right.before);
      await typeMove(page, routes.find(({ after }) => after !== right.after)!.full);
      await press("run-stop");
    },
    shows: [".poster-reward h2", ".poster p"],
  },
  {
    name: "run-replay",
    reach: ({ page }) => page.locator(".controls a").click(),
    shows: [TITLE, "[data-plies='1'] .feedback"],
  },
]);
