// Lists every kind of value in local storage, with the rule that merges an imported value
// (`theirs`) into the local one (`own`).
import {
  engineOn,
  engineOptions,
  isLegalTree,
  studies,
  type Study,
} from "../../../model/study/study";
import {
  betterScore,
  hintTimes,
  type Round,
  drillScores,
  savedRounds,
} from "../../../model/player/drills";
import { setup } from "../../../model/player/setup";
import { drillRecords, explainedRules, solvedTasks } from "../../../model/player/guide";
import { finishedLessons } from "../../../model/lessons/progress";
import { pendingJoins, nickname, seats } from "../../../model/online/seats";
import { type LocalGame, localGames, replayLocalGame } from "../../../model/player/games";
import { attemptId, attempts, MAX_ATTEMPTS } from "../../../model/puzzles/attempts";
import { preferences } from "../../../model/puzzles/preferences";
import { mergeDays, practiceDays } from "../../../model/puzzles/daily";
import { dailySession, laterSession } from "../../../model/puzzles/dailySession";
import { hash, positionKey } from "../../../model/puzzles/puzzle";
import { bestScores, higherScores, latestRun } from "../../../model/puzzles/run";
import { mergeSchedules, schedule } from "../../../model/puzzles/schedule";
import { mergeTallies, themeTallies } from "../../../model/puzzles/themeStats";
import { puzzleStats } from "../../../model/puzzles/stats";
import { missedShots, MAX_MISSED_SHOTS } from "../../../model/puzzles/missedShots";
import { mergeLines, trainedLines } from "../../../model/repertoire/lines";
import { keptReviews, mergeKeptReviews } from "../../../model/review/kept";
import { mergeLogs, reviewLog } from "../../../model/review/log";
import type { LazyCollection, Stored } from "../../../base/storage";
import type { Kind } from "../../../base/storage/kind";
import { mergeResults, results } from "../../../model/progress/results";
import { mergePlaces, places } from "../../../model/tournaments/places";
import { mergeWorksheets, worksheet } from "../../../model/worksheet/worksheet";
import { settings } from "../../../model/player/settings";

/**
 * The categories that the player sees, in import order. The largest come last, in case storage
 * fills up.
 */
export const GROUPS = [
  "seats",
  "tournaments",
  "settings",
  "progress",
  "games",
  "analyses",
] as const;

export type Group = (typeof GROUPS)[number];

export interface MergeRule<T = unknown> {
  kind: Kind<T>;
  /** Whether the kind is a collection, whose keys end in an id. */
  isCollection: boolean;
  group: Group;
  /** Must be idempotent: merging the same `theirs` into the result changes nothing. */
  merge(own: T, theirs: T): T;
  /** If `loser` holds work that `winner` lacks, the key suffix under which to keep it as a copy. */
  conflictName?(loser: T, winner: T): string | undefined;
}

function rule<T>(
  store: Stored<T> | LazyCollection<T>,
  group: Group,
  merge: MergeRule<T>["merge"],
  conflictName?: MergeRule<T>["conflictName"],
): MergeRule {
  return { kind: store.kind, isCollection: "ids" in store, group, merge, conflictName };
}

const takeTheirs = <T>(_: T, theirs: T): T => theirs;

const union = (own: string[], theirs: string[]): string[] => [...new Set([...own, ...theirs])];

/**
 * Merges lists of limited length. Imported items count as the oldest, and are added only while
 * there is room.
 */
function mergeCapped<T>(limit: number, nameOf: (item: T) => string): MergeRule<T[]>["merge"] {
  return (own, theirs) => {
    const known = new Set(own.map(nameOf));
    const fresh = theirs.filter((item) => !known.has(nameOf(item)));
    return [...fresh, ...own].slice(-Math.max(limit, own.length));
  };
}

/**
 * Picks the copy that contains the other. Stopping a clock or taking a hint also changes `updated`,
 * so the time decides only when the moves do not.
 */
function furtherAlong<T extends { updated: number }>(
  own: T,
  theirs: T,
  contains: (one: T, other: T) => boolean,
): T {
  const [ahead, behind] = [contains(theirs, own), contains(own, theirs)];
  return (ahead === behind ? theirs.updated > own.updated : ahead) ? theirs : own;
}

function containsMoves(one: Round | LocalGame, other: Round | LocalGame): boolean {
  return one.fen === other.fen && other.moves.every((move, ply) => move === one.moves[ply]);
}

/**
 * Whether `one` contains all of `other`. A game with a declared ending, such as a resignation, is
 * contained only in one that ends the same way.
 */
function containsGame(one: LocalGame, other: LocalGame): boolean {
  const end = ({ moves, declared }: LocalGame): string =>
    [moves.length, declared?.reason, declared?.winner].join();
  const containsEnd = !other.declared || end(one) === end(other);
  return one.variant === other.variant && containsMoves(one, other) && containsEnd;
}

function furtherGame(own: LocalGame, theirs: LocalGame): LocalGame {
  if (!replayLocalGame(theirs)) return own;
  return replayLocalGame(own) ? furtherAlong(own, theirs, containsGame) : theirs;
}

/**
 * The name is a hash of the moves up to where the games diverge, so that a longer copy of the same
 * branch gets the same name.
 */
function gameConflictName(loser: LocalGame, winner: LocalGame): string | undefined {
  if (containsGame(winner, loser) || !replayLocalGame(loser)) return undefined;
  const fork = loser.moves.findIndex((move, ply) => move !== winner.moves[ply]);
  return hash(loser.moves.slice(0, fork + 1).join()).toString(36);
}

function laterStudy(own: Study, theirs: Study): Study {
  const later = own.edited === theirs.edited ? theirs.updated > own.updated : theirs.edited;
  return later && isLegalTree(theirs.tree) ? theirs : own;
}

/** Just viewing an analysis changes `updated`, so the older copy may hold more work. */
function studyConflictName(loser: Study, winner: Study): string | undefined {
  const parts = ({ tree }: Study): string[] =>
    [tree.fen, tree.result, ...tree.tags, ...tree.nodes].flatMap(
      (part) => JSON.stringify(part) ?? [],
    );
  const kept = new Set(parts(winner));
  const isLoss = loser.edited && parts(loser).some((part) => !kept.has(part));
  return isLoss && isLegalTree(loser.tree) ? hash(parts(loser).join()).toString(36) : undefined;
}

export const MERGE_RULES: MergeRule[] = [
  // A key holds one seat. If the file has a different seat under it, the local one is kept.
  rule(seats, "seats", (own, theirs) =>
    theirs.token === own.token && (theirs.game?.seq ?? -1) > (own.game?.seq ?? -1) ? theirs : own,
  ),
  rule(places, "tournaments", mergePlaces),
  rule(pendingJoins, "progress", (own) => own),
  rule(settings, "settings", takeTheirs),
  rule(setup, "settings", takeTheirs),
  rule(nickname, "settings", takeTheirs),
  rule(engineOn, "settings", takeTheirs),
  rule(engineOptions, "settings", takeTheirs),
  rule(preferences, "settings", takeTheirs),
  rule(worksheet, "settings", mergeWorksheets),
  // Ratings cannot be combined, so keep the one that is based on more puzzles.
  rule(puzzleStats, "progress", (own, theirs) => ({
    ...(theirs.rated > own.rated ? theirs : own),
    tried: Math.max(own.tried, theirs.tried),
    seen: union(own.seen, theirs.seen),
  })),
  rule(themeTallies, "progress", mergeTallies),
  rule(schedule, "progress", mergeSchedules),
  rule(trainedLines, "progress", mergeLines),
  rule(practiceDays, "progress", mergeDays),
  rule(dailySession, "progress", laterSession),
  rule(latestRun, "progress", (own, theirs) => own ?? theirs),
  rule(bestScores, "progress", higherScores),
  rule(
    attempts,
    "progress",
    mergeCapped(MAX_ATTEMPTS, ({ task }) => attemptId(task)),
  ),
  rule(
    missedShots,
    "progress",
    mergeCapped(MAX_MISSED_SHOTS, (shot) => positionKey(shot)),
  ),
  rule(reviewLog, "progress", mergeLogs),
  rule(keptReviews, "progress", mergeKeptReviews),
  rule(drillScores, "progress", betterScore),
  rule(savedRounds, "progress", (own, theirs) => furtherAlong(own, theirs, containsMoves)),
  rule(hintTimes, "progress", (own, theirs) => {
    const later = Object.entries(theirs).filter(([id, time]) => time > (own[id] ?? 0));
    return { ...own, ...Object.fromEntries(later) };
  }),
  rule(solvedTasks, "progress", union),
  rule(finishedLessons, "progress", union),
  rule(explainedRules, "progress", union),
  rule(drillRecords, "progress", (own, theirs) => {
    const quicker = Object.entries(theirs).filter(([name, time]) => time < (own[name] ?? Infinity));
    return { ...own, ...Object.fromEntries(quicker) };
  }),
  rule(results, "progress", mergeResults),
  rule(localGames, "games", furtherGame, gameConflictName),
  rule(studies, "analyses", laterStudy, studyConflictName),
];

/** A key is the name of a kind and then, in a collection, a dot and an id. */
export function ruleFor(key: string): MergeRule | undefined {
  const [name, ...id] = key.split(".");
  return MERGE_RULES.find(
    ({ kind, isCollection }) => kind.name === name && isCollection === id.length > 0,
  );
}
