// The games that are played and kept on this device.
import * as v from "valibot";
import { Level, Think } from "./setup";
import type { GameSummary } from "./summary";
import { t } from "../../base/i18n";
import { pageUrl } from "../../base/address/pages";
import { COLORS, type Ending, type Game, replay, VARIANTS } from "../rules";
import { lazyCollection } from "../../base/storage";

const Clock = v.object({
  /** Seconds each, and seconds added for a move. */
  base: v.number(),
  increment: v.number(),
  /** The milliseconds taken for each move, and so far for the next. */
  spent: v.array(v.number()),
  thinking: v.number(),
  paused: v.optional(v.boolean()),
});

export const LocalGame = v.object({
  variant: v.picklist(VARIANTS),
  fen: v.string(),
  /** With every landing square, so that the route that was played is the one shown. */
  moves: v.array(v.string()),
  /** Absent between two people. `side` is the person's. */
  computer: v.optional(
    v.object({
      side: v.picklist(COLORS),
      level: Level,
      seed: v.number(),
      /** The seconds that the top level may take for a move, if they were chosen. */
      think: v.optional(Think),
    }),
  ),
  clock: v.optional(Clock),
  /** How many of the first moves were drawn by lot or chosen, and so cannot be taken back. */
  ballot: v.optional(v.number()),
  /** Whether the player chose those moves. */
  chosen: v.optional(v.boolean()),
  /**
   * Against the computer: whether the player took a hint, undid a move or acted on a warning. It is
   * absent from a game that began before version 3, where that is not known.
   */
  aided: v.optional(v.boolean()),
  /** The move that the coach has warned of this turn. Playing another one acts on the warning. */
  warned: v.optional(v.string()),
  /** An ending that does not follow from the moves. */
  declared: v.optional(
    v.object({
      winner: v.optional(v.picklist(COLORS)),
      reason: v.picklist(["resignation", "agreement", "time"]),
    }),
  ),
  /** Milliseconds since 1970. */
  started: v.number(),
  updated: v.number(),
});

export type LocalClock = v.InferOutput<typeof Clock>;
export type LocalGame = v.InferOutput<typeof LocalGame>;

export const localGames = lazyCollection<LocalGame>("game", LocalGame, [
  // Version 2 adds `clock.paused`, which may be absent.
  (game) => game,
  // Version 3 adds `aided` and `warned`, which stay absent.
  (game) => game,
  // Version 4 adds `computer.think`, and lets a game against the computer have a clock.
  (game) => game,
  // Version 5 adds `chosen`, which may be absent.
  (game) => game,
]);

/** Replays the moves. Returns `undefined` if the stored game is not legal. */
export function replayLocalGame({ variant, fen, moves }: LocalGame): Game | undefined {
  try {
    return replay({ variant, fen, moves });
  } catch {
    return undefined;
  }
}

export function localEndingOf({ declared }: LocalGame, game: Game): Ending | undefined {
  return game.ending ?? (declared && { winner: declared.winner, reason: declared.reason });
}

/** The id of the game that was played last, if it is not over. */
export function gameInProgress(): string | undefined {
  const [id, saved] = localGames.top("updated", 1)[0] ?? [];
  const game = saved && replayLocalGame(saved);
  return game && !localEndingOf(saved, game) ? id : undefined;
}

/** The `count` games that were played last. */
export function localSummaries(count: number): GameSummary[] {
  return localGames.top("updated", count).map(([id, saved]) => ({
    href: pageUrl("play", { game: id }),
    title: saved.computer ? t("opponent-title", { level: saved.computer.level }) : t("mode-device"),
    updated: saved.updated,
    state: () => {
      const game = replayLocalGame(saved);
      return (
        game && {
          position: game.position,
          ending: localEndingOf(saved, game),
          side: saved.computer?.side,
        }
      );
    },
    remove: () => localGames.remove(id),
  }));
}
