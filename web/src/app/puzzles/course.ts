// What the player asks for, as the address keeps it, and the puzzle that this brings next.
import { BadAddress, queryChoice } from "../../model/links/query";
import { setup } from "../../model/player/setup";
import { t } from "../../base/i18n";
import { pageQuery, pageUrl } from "../../base/address/pages";
import { type Variant, VARIANTS } from "../../model/rules";
import { attemptId, savedAttempt, type PuzzleTask } from "../../model/puzzles/attempts";
import { readId } from "./link";
import { countOf, dailyPuzzle, findPuzzle } from "./packs";
import { type DIFFICULTIES, preferences } from "../../model/puzzles/preferences";
import { type Puzzle, solutionOf, type Theme, THEMES } from "../../model/puzzles/puzzle";
import { retryQueue } from "../../model/puzzles/queue";
import { isNew, statsOf } from "../../model/puzzles/stats";

export const MODES = ["rated", "daily", "queue"] as const;

/** How far from the rating the puzzles are. At the normal pitch, about six in ten are to be solved. */
const OFFSETS = { easier: -350, normal: -70, harder: 300, hardest: 800 };

/** Among rated puzzles, one in this many comes from the queue, if one is due. */
const QUEUE_EVERY = 3;

export interface Course {
  mode: (typeof MODES)[number];
  variant: Variant;
  theme: Theme | undefined;
  pitch: (typeof DIFFICULTIES)[number];
  /** The puzzle that the address names, which comes before any other. */
  named?: PuzzleTask | undefined;
}

/** Throws `BadAddress`. */
export function readCourse(query: URLSearchParams): Course {
  const variant =
    queryChoice(query, "variant", VARIANTS) ?? preferences.value.variant ?? setup.value.variant;
  const id = query.get("id");
  const linked = id === null ? undefined : readId(variant, id);
  if (typeof linked === "string") throw new BadAddress(t(`puzzle-link-${linked}`));
  const mode = queryChoice(query, "mode", MODES) ?? "rated";
  const theme = queryChoice(query, "theme", THEMES);
  const begun = savedAttempt(query.get("attempt") ?? "")?.task;
  const resumed = begun && solutionOf(begun.puzzle) && begun;
  const named: PuzzleTask | undefined = linked ? { puzzle: linked, source: "link" } : resumed;
  return possible({ mode, variant, theme, pitch: preferences.value.pitch, named });
}

/** Names the attempt in the address, so that a reload, Back and the other language return to it. */
export function putInAddress(task: PuzzleTask): void {
  // The date names today's puzzle.
  if (task.source === "daily" || isInAddress(task)) return;
  const query = { ...Object.fromEntries(pageQuery()), attempt: attemptId(task) };
  history.replaceState(null, "", pageUrl("puzzles", query));
}

export function isInAddress(task: PuzzleTask): boolean {
  return pageQuery().get("attempt") === attemptId(task);
}

/** Not every variant has every theme. */
function possible(course: Course): Course {
  const { variant, theme } = course;
  return theme && countOf(variant, theme) === 0 ? { ...course, theme: undefined } : course;
}

/** The course after a change, which the address and the device then remember. */
export function changeCourse(course: Course, change: Partial<Course>): Course {
  const next = possible({ ...course, ...change, named: undefined });
  const { mode, variant, theme } = next;
  // Going on to the next puzzle must not undo a choice that was made in another tab.
  preferences.update((now) => ({
    variant: change.variant ?? now.variant ?? variant,
    pitch: change.pitch ?? now.pitch,
  }));
  const query = { variant, ...(mode !== "rated" && { mode }), ...(theme && { theme }) };
  history.replaceState(null, "", pageUrl("puzzles", query));
  return next;
}

/** It changes only once the puzzle has been tried, so a reload brings the same one. */
export async function nextTask(course: Course): Promise<PuzzleTask | undefined> {
  const { mode, variant, theme, pitch, named } = course;
  const task = (source: PuzzleTask["source"], puzzle: Puzzle | undefined): PuzzleTask | undefined =>
    puzzle && { puzzle, source };
  if (named) return named;
  if (mode === "daily") return task("daily", await dailyPuzzle(variant, new Date()));
  if (mode === "queue") return task("queue", retryQueue()[0]?.puzzle);

  const { rating, tried } = statsOf(variant);
  const back = retryQueue().find(
    ({ puzzle, due }) => puzzle.variant === variant && due <= Date.now(),
  );
  if (back && !theme && (tried + 1) % QUEUE_EVERY === 0) return task("queue", back.puzzle);
  const wish = { variant, theme, difficulty: rating + OFFSETS[pitch], isNew };
  return task("rated", await findPuzzle({ ...wish, seed: `${tried} ${rating}` }));
}
