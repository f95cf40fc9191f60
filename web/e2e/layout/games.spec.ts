import { expectPlies, tap, typeMove } from "../support/board";
import { expect } from "../support/test";
import { testLayout } from "./states";

testLayout("a game against the computer", [
  {
    name: "computer",
    reach: ({ open }) => open("/play?level=1&side=black"),
    shows: [".status small"],
  },
  { name: "typed refusal", reach: ({ page }) => typeMove(page, "11-18"), shows: [".refusal"] },
  { name: "hint", reach: ({ press }) => press("hint"), shows: [".status"] },
  {
    name: "looking back",
    reach: async ({ page, press }) => {
      await tap(page, "11", "15");
      await expectPlies(page, 2);
      await press("step-first");
    },
    shows: [".status .button"],
  },
  {
    name: "lost",
    reach: async ({ press }) => {
      await press("resign");
      await press("resign-confirm");
    },
    shows: [".result-lost", ".next-step[aria-busy=false]"],
  },
  {
    name: "warning",
    reach: async ({ page, open, t }) => {
      await open("/play?level=1&fen=B:W22,32:B1,14");
      await page.getByLabel(t("coach-toggle")).check();
      await tap(page, "14", "18");
      await page.getByRole("button", { name: t("coach-show") }).waitFor();
    },
  },
  {
    name: "won",
    reach: async ({ page, open }) => {
      await open("/play?level=1&fen=B:W18:B14");
      await tap(page, "14", "23");
    },
    shows: [".result-won", ".next-step[aria-busy=false]"],
  },
  {
    name: "on a clock",
    reach: ({ open }) => open("/play?level=10&clock=90+30"),
    shows: [".clock"],
  },
  { name: "paused", reach: ({ press }) => press("pause"), shows: [".status"] },
  {
    name: "no weights",
    reach: async ({ page, open }) => {
      await page.route("**/*.weights", (route) => route.abort());
      await open("/play?variant=international&level=9&side=black");
      await page.locator(".engine-notice button").waitFor();
    },
    shows: [".engine-notice"],
  },
]);

testLayout("a game on one device", [
  {
    name: "table-top",
    reach: async ({ open, press }) => {
      await open("/play?mode=device&clock=3+2&fen=W:W31:B26,27,18,19,1");
      await press("table-top");
    },
    shows: [".clock"],
  },
  {
    name: "routes",
    reach: ({ page }) => typeMove(page, "31x15"),
    shows: [".prompt p"],
  },
  {
    name: "capture under way",
    reach: async ({ page, open }) => {
      await open("/play?mode=device&clock=3+2&fen=B:W15,23,29:B11,1");
      await tap(page, "11", "18");
    },
    shows: [".prompt p"],
  },
  {
    name: "wrong jump",
    reach: ({ page }) => tap(page, "22"),
    shows: [".refusal", ".prompt .button"],
  },
  { name: "rule note", reach: ({ page }) => tap(page, "27"), shows: [".rule-note"] },
  {
    name: "draw coming",
    reach: ({ open }) => open("/play?mode=device&variant=international&fen=W:WK47,K48:BK5"),
    shows: [".draw-warning"],
  },
  {
    name: "drawn",
    reach: async ({ page, press }) => {
      await typeMove(page, "47-42");
      await expect(page.locator(".move-list button")).toHaveCount(1);
      await press("agree-draw");
      await press("agree-draw-confirm");
    },
    shows: [".result-drawn"],
  },
]);

testLayout("a game that cannot be saved", [
  { name: "saved", reach: ({ open }) => open("/play?mode=device") },
  {
    name: "storage full",
    reach: async ({ page }) => {
      await tap(page, "11", "15");
      await page.evaluate(() => {
        Storage.prototype.setItem = () => {
          throw new DOMException("full", "QuotaExceededError");
        };
      });
      await tap(page, "22", "18");
    },
    shows: [".layout-notice.storage-problem"],
  },
]);
