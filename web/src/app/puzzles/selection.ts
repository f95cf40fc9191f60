// The player's selection of puzzles (mode, variant, theme and difficulty), and how the URL holds
// it.
import { BadAddress, queryChoice } from "../../model/links/query";
import { t } from "../../base/i18n";
import { pageUrl } from "../../base/address/pages";
import { type Variant, VARIANTS } from "../../model/rules";
import { savedAttempt, type PuzzleTask } from "../../model/puzzles/attempts";
import { findMistake } from "../../model/puzzles/mistakes";
import { parsePuzzleId } from "../../model/puzzles/puzzleId";
import { countWithTheme } from "../../model/puzzles/packs";
import { type DIFFICULTIES, preferences, preferredVariant } from "../../model/puzzles/preferences";
import { solutionOf, type Theme, THEMES } from "../../model/puzzles/puzzle";

export const MODES = ["rated", "daily", "queue"] as const;

export interface PuzzleSelection {
  mode: (typeof MODES)[number];
  variant: Variant;
  theme: Theme | undefined;
  pitch: (typeof DIFFICULTIES)[number];
  /** A puzzle that the URL names. It is shown before any other. */
  named?: PuzzleTask | undefined;
}

/** Throws `BadAddress`. */
export function readSelection(query: URLSearchParams): PuzzleSelection {
  const variant = queryChoice(query, "variant", VARIANTS) ?? preferredVariant();
  const id = query.get("id");
  const linked = id === null ? undefined : parsePuzzleId(variant, id);
  if (typeof linked === "string") throw new BadAddress(t(`puzzle-link-${linked}`));
  const mode = queryChoice(query, "mode", MODES) ?? "rated";
  const theme = queryChoice(query, "theme", THEMES);
  const saved = savedAttempt(query.get("attempt") ?? "")?.task;
  const resumed = saved && solutionOf(saved.puzzle) && saved;
  const named: PuzzleTask | undefined = linked
    ? { puzzle: linked, source: "link" }
    : (resumed ?? namedMistake(query));
  return withAvailableTheme({ mode, variant, theme, pitch: preferences.value.pitch, named });
}

function namedMistake(query: URLSearchParams): PuzzleTask | undefined {
  const key = query.get("mistake");
  if (key === null) return undefined;
  const puzzle = findMistake(key);
  if (!puzzle) throw new BadAddress(t("puzzle-mistake-unknown"));
  return { puzzle, source: "queue" };
}

/** Drops the theme if the variant has no puzzles with it. */
function withAvailableTheme(selection: PuzzleSelection): PuzzleSelection {
  const { variant, theme } = selection;
  return theme && countWithTheme(variant, theme) === 0
    ? { ...selection, theme: undefined }
    : selection;
}

/** Applies a change to the selection, and saves the result in the URL and in the preferences. */
export function changeSelection(
  selection: PuzzleSelection,
  change: Partial<PuzzleSelection>,
): PuzzleSelection {
  const next = withAvailableTheme({ ...selection, ...change, named: undefined });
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
