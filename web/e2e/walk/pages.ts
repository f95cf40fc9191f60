// What the random walk knows of each page. Nothing here may depend on the language.
import type { Page } from "@playwright/test";
import { ready } from "../support/test";

/** Runs in the page. Whether it has loaded, and no move or verdict is still to come. */
function isIdle(): boolean {
  const has = (selector: string) => document.querySelector(selector) !== null;
  if (!has("html[data-ready]:not([data-staging])")) return false;
  if (has(".error-page, .puzzle-none, .lobby")) return true;
  switch (document.documentElement.dataset["page"] ?? "") {
    case "play":
    case "game":
      return (
        has(".board") && !/thinking|考え/.test(document.querySelector(".status")?.textContent ?? "")
      );
    case "puzzles":
    case "daily":
    case "run":
      if (has(".puzzle-screen")) return !has(".puzzle-screen .controls [aria-disabled]");
      return has(".grabbable, [data-stage=refuted], [data-stage=solved], [data-stage=shown]");
    case "lessons":
      return !has(".lesson[data-waiting]");
    case "openings":
      return !has("[aria-busy=true]");
    case "endgames":
      return !has("[data-turn=waiting]");
    case "guide-course":
    case "guide-notation":
      return !has("[data-static]");
    case "analysis":
      return has(".board") && !has("[aria-busy=true]");
    case "print":
      return !has("[aria-busy=true]");
    case "library":
      return has(".library-main") && !has("[aria-busy=true], .library-progress");
    case "review":
      return has("[data-finished=true]");
    default:
      return true;
  }
}

/** Runs in the page. The state that only the player's own actions may change. */
function playerState() {
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const texts = (selector: string) => all(selector).map((it) => it.textContent);
  const values = (selector: string) => all(selector).map((it) => (it as HTMLInputElement).value);
  const attributes = (selector: string, name: string) =>
    all(selector).map((it) => it.getAttribute(name));
  const place = (selector: string) => all(selector).findIndex((it) => it.matches("[aria-current]"));
  // In the order of the screen, so that it tells which side is at the bottom.
  const pieces = all("[data-piece]").map(({ dataset }) => dataset["square"]! + dataset["piece"]);
  const choices = values("main :is(input:checked, select)");
  const page = document.documentElement.dataset["page"];
  const found = {
    home: () => ({
      choices: values(".home-start input"),
      games: attributes(".game-list li a", "href")
        .slice(0, 6)
        .map((href) => href!.replace(/^\/(en|ja)/, "")),
    }),
    play: () => ({
      moves: texts(".move-list button"),
      over: all(".result").length,
      toggles: attributes(".controls [aria-pressed]", "aria-pressed"),
      running: all(".clock-running").length,
    }),
    progress: () => ({ choices, record: texts(".progress-record td") }),
    game: () => ({ moves: texts(".move-list button"), over: all(".result").length }),
    puzzles: () => ({
      choices,
      puzzle: values(".copyable input").map((link) => new URL(link).search),
      stage: attributes(".puzzle", "data-stage"),
      found: attributes(".puzzle[data-stage=solving]", "data-plies"),
      hints: all("[data-stage=solving] :is(.marked, .arrow)").length,
      rating: texts(".puzzle-rating :is(strong, span)"),
    }),
    daily: () => ({
      steps: attributes(".daily-steps span", "data-result"),
      at: attributes(".daily-steps span", "data-current"),
      stage: attributes(".puzzle", "data-stage"),
      found: attributes(".puzzle[data-stage=solving]", "data-plies"),
    }),
    run: () => ({
      choices,
      puzzle: attributes(".run", "data-puzzle"),
      found: attributes(".run", "data-plies"),
      missed: all(".puzzle-gallery a").length,
      stage: attributes(".puzzle", "data-stage"),
    }),
    lessons: () => ({
      choices,
      pieces,
      step: attributes("main [data-step]", "data-step"),
      tone: attributes(".lesson-words", "data-tone"),
      states: attributes(".lesson-card", "data-state"),
    }),
    openings: () => ({
      choices,
      pieces,
      cards: all(".opening-card").length,
      moves: texts(".move-list button"),
      plies: attributes("[data-plies]", "data-plies"),
    }),
    endgames: () => ({
      choices,
      pieces: pieces.toSorted(),
      plies: attributes(".drill-panel", "data-plies"),
      tone: attributes(".drill-feedback", "data-tone"),
      arrows: all(".board .arrow").length,
      stars: all(".stars").map((it) => it.innerHTML),
    }),
    "guide-course": () => ({ solved: attributes(".course-steps button", "class") }),
    "guide-notation": () => ({
      drill: values(".square-quiz input:checked"),
      asked: attributes(".quiz-question", "data-wanted"),
    }),
    analysis: () => ({
      pieces,
      moves: texts(".tree [data-node]"),
      at: place(".tree [data-node]"),
      comments: texts(".tree-comment"),
      tab: attributes(".panel-tab-row button", "aria-pressed"),
      shapes: attributes(".shape-layer > .shape", "data-shape"),
      unsaved: all(".preview-bar").length,
      editor: attributes(".editor", "data-fen"),
    }),
    print: () => ({ choices, diagrams: all(".paper .paper-diagram").length }),
    library: () => ({
      choices: values(".library :is(select, input[type=text], input[type=search])"),
      games: texts(".library-games .row-number"),
      ticked: all(".library-games input:checked").length,
    }),
    review: () => ({ moves: all(".move-list button").length, at: place(".move-list button") }),
  }[page!];
  return { page, problem: all(".error-page").length, ...found?.() };
}

/** Waits until the page is idle, and returns the player's state. */
export async function settled(page: Page) {
  await ready(page);
  await page.waitForFunction(isIdle);
  return page.evaluate(playerState);
}
