// What the reviews of the player's own games have found, for the progress page and for practice.
import * as v from "valibot";
import { stored } from "../../base/storage";
import { type Color, COLORS, type Game, VARIANTS } from "../rules";
import { accuracyOf } from "./accuracy";
import { reviewKey } from "./key";
import { costliestFirst, markedMoves, MARKS, type ReviewedMove } from "./reviewedMoves";
import { topicOf, TOPICS } from "./topics";

export { reviewKey };

/** Past this, the oldest games are dropped. */
export const MAX_LOGGED_GAMES = 300;

/** Older games keep their accuracy, but not their mistakes. */
export const MAX_GAMES_WITH_MISTAKES = 50;

const MAX_MISTAKES_A_GAME = 8;

const LoggedMistake = v.object({
  /** The position in which the move `played` was made. */
  fen: v.string(),
  played: v.string(),
  /** The better move, and the play expected after it. */
  best: v.array(v.string()),
  /** The play expected after the move played. */
  replies: v.array(v.string()),
  mark: v.picklist(MARKS),
  topic: v.optional(v.picklist(TOPICS)),
});

const LoggedGame = v.object({
  /** From `reviewKey`. */
  key: v.string(),
  /** From `sourceOf`. It stays the same when Undo gives a game another ending, and so another key. */
  source: v.optional(v.string()),
  variant: v.picklist(VARIANTS),
  side: v.picklist(COLORS),
  /** When it was first reviewed, in milliseconds since 1970. */
  at: v.number(),
  /** From 0 to 100. */
  accuracy: v.number(),
  /** The player's marked moves, the costliest first. */
  mistakes: v.array(LoggedMistake),
});

export type LoggedMistake = v.InferOutput<typeof LoggedMistake>;
export type LoggedGame = v.InferOutput<typeof LoggedGame>;

/** Oldest first, and no game twice. */
export const reviewLog = stored<LoggedGame[]>("review-log", v.array(LoggedGame), []);

/** `own` with the games that only `theirs` has, cut to the limits. A game's latest ending holds. */
export function mergeLogs(own: LoggedGame[], theirs: LoggedGame[]): LoggedGame[] {
  const known = new Set(own.map(({ key }) => key));
  const fresh = theirs.filter(({ key }) => !known.has(key) && known.add(key));
  if (fresh.length === 0) return own;
  const all = [...own, ...fresh].toSorted((a, b) => a.at - b.at || (a.key < b.key ? -1 : 1));
  const latest = new Map(all.map((game) => [game.source, game]));
  const games = all
    .filter((game) => game.source === undefined || latest.get(game.source) === game)
    .slice(-MAX_LOGGED_GAMES);
  return games.map((game, index) =>
    index < games.length - MAX_GAMES_WITH_MISTAKES ? { ...game, mistakes: [] } : game,
  );
}

/** The log's entry for a finished review. `undefined` if `side` never had a choice of moves. */
export function logEntry(game: Game, moves: ReviewedMove[], side: Color): LoggedGame | undefined {
  const accuracy = accuracyOf(moves, side);
  if (accuracy === undefined) return undefined;
  const mistakes = costliestFirst(markedMoves(moves, side))
    .slice(0, MAX_MISTAKES_A_GAME)
    .flatMap(({ ply, best, replies, mark, reason }): LoggedMistake[] => {
      const [route, topic] = [game.routes[ply - 1], topicOf(reason)];
      if (!route || !mark) return [];
      return [
        { fen: route.before, played: route.text, best, replies, mark, ...(topic && { topic }) },
      ];
    });
  return { key: reviewKey(game), variant: game.variant, side, at: Date.now(), accuracy, mistakes };
}

export function addToLog(entry: LoggedGame): void {
  reviewLog.update((log) => mergeLogs(log, [entry]));
}
