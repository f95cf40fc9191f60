// What the player has done on this device so far.
import { keys } from "../../base/storage/device";
import { localGames } from "../player/games";
import { setup } from "../player/setup";
import { type Variant, VARIANTS } from "../rules";
import { resultsOf } from "./results";

/** For this many games the warning is on, unless the player has chosen. */
export const FIRST_GAMES = 10;

/** How many games this device has had apart from the game `id`, which began at the time `started`. */
export function otherGames(id: string, started: number): number {
  const listed = localGames.ids().filter((other) => other !== id);
  if (listed.length > FIRST_GAMES) return listed.length;
  // Results outlast deleted games.
  return Math.max(
    listed.length,
    VARIANTS.flatMap(resultsOf).filter(({ at }) => at < started).length,
  );
}

/** The storage keys that hold progress. Importing their stores would add code to a first visit. */
const PROGRESS_KEY =
  /^(results|review-log|puzzle-standing|lessons-done|endgames-score|opening-line)(\.|$)/;

/** Whether the player has played, reviewed or practised anything. */
export function hasHistory(): boolean {
  return localGames.ids().length > 0 || keys().some((key) => PROGRESS_KEY.test(key));
}

/** The variant of the latest game, or else the one that was last chosen. */
export function lastVariant(): Variant {
  return localGames.top("updated", 1)[0]?.[1].variant ?? setup.value.variant;
}
