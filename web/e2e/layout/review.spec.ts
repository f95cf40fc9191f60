import type { Page } from "@playwright/test";
import { tap } from "../support/board";
import { expect } from "../support/test";
import { type State, testLayout } from "./states";

/** White walks into a three-for-four, and Black overlooks it. */
const TRAP = "/review?variant=international&moves=32-28+18-23+37-32+12-18";
const GRAPH = ".graph-plot";

const withGame = (state: State): State => ({ shows: [GRAPH, ".stepper"], ...state });
const withLine = (state: State): State => ({ shows: [GRAPH, ".line-stepper"], ...state });

const finished = (page: Page) => page.locator("[data-finished=true]").waitFor();
const outcome = (page: Page, name: string) => page.locator(`[data-outcome=${name}]`).waitFor();

let releaseEngine: () => void;

testLayout("a review", [
  withGame({
    name: "review-no-engine",
    reach: async ({ page, open }) => {
      await page.context().route("**/worker-*.js", (route) => route.abort());
      await open(`${TRAP}&side=white&level=4&result=black`);
      await page.locator(".engine-notice").waitFor();
    },
  }),
  withGame({
    name: "review-working",
    reach: async ({ page }) => {
      const released = new Promise<void>((resolve) => (releaseEngine = resolve));
      await page.context().unrouteAll();
      await page
        .context()
        .route("**/worker-*.js", (route) => released.then(() => route.continue()));
      await page.reload();
      await expect(page.locator(".review-progress")).toBeVisible();
    },
  }),
  withGame({
    name: "review-summary",
    reach: ({ page }) => {
      releaseEngine();
      return finished(page);
    },
  }),
  withLine({
    name: "review-reason",
    reach: ({ page }) => page.locator(".controls .button-primary").click(),
  }),
  withGame({ name: "review-retry", reach: ({ press }) => press("review-retry") }),
  withGame({ name: "review-refused", reach: ({ page }) => tap(page, "46") }),
  withLine({
    name: "review-failed",
    reach: ({ page }) => tap(page, "28", "22").then(() => outcome(page, "failed")),
  }),
  withLine({
    name: "review-solved",
    reach: async ({ page, press }) => {
      await press("review-retry");
      await tap(page, "38", "32");
      await outcome(page, "solved");
    },
  }),
  withGame({ name: "review-answer", reach: ({ press }) => press("review-retry-leave") }),
  withLine({
    name: "review-better",
    reach: ({ page }) => page.locator(".line-button").last().click(),
  }),
  withGame({
    name: "review-theirs",
    reach: ({ press }) => press("line-close").then(() => press("step-forward")),
  }),
  withGame({
    name: "review-unmarked",
    reach: ({ press }) => press("step-back").then(() => press("step-back")),
  }),
  withGame({
    name: "review-longest-reason",
    reach: async ({ page, open }) => {
      await page.evaluate(() => {
        const kept = JSON.parse(localStorage["naname.reviews"]);
        const verdicts = JSON.parse(kept.data[0].verdicts);
        verdicts[2][3].reason = { kind: "concedes", motif: "stranded_man", squares: ["28", "32"] };
        kept.data[0].verdicts = JSON.stringify(verdicts);
        localStorage["naname.reviews"] = JSON.stringify(kept);
      });
      await open(`${TRAP}#3`);
      await expect(page.locator(".review-reason")).toContainText(/stranded|孤立/);
    },
  }),
  withGame({
    name: "review-of-others",
    reach: async ({ page, open }) => {
      await open(`${TRAP}&white=${"Wolfeschlegelsteinhausen".repeat(3)}&black=Anna`);
      await finished(page);
    },
  }),
]);
