// Every kind of value in local storage, and how an imported one joins the device's own.
import { engineOn, isLegalTree, studies, type Study } from "../../../model/study/study";
import {
  betterScore,
  hintTimes,
  type Round,
  drillScores,
  savedRounds,
} from "../../../model/player/drills";
import { setup } from "../../../model/player/setup";
import { drillRecords, explainedRules, solvedTasks } from "../../../model/player/guide";
import { pendingJoins, nickname, seats } from "../../../model/online/seats";
import { type LocalGame, localGames, replayLocalGame } from "../../../model/player/games";
import { attemptId, attempts, MAX_ATTEMPTS } from "../../../model/puzzles/attempts";
import { preferences } from "../../../model/puzzles/preferences";
import { hash, puzzleKey } from "../../../model/puzzles/puzzle";
import { failedPuzzles, MAX_FAILED } from "../../../model/puzzles/queue";
import { puzzleStats } from "../../../model/puzzles/stats";
import { missedShots, shotKey, MAX_MISSED_SHOTS } from "../../../model/player/missedShots";
import type { Collection, Stored } from "../../../base/storage";
import type { Kind } from "../../../base/storage/kind";
import { settings } from "../../../model/player/settings";

/** What the player is told of, in the order of importing: the bulkiest last, should room run out. */
export const GROUPS = ["seats", "settings", "progress", "games", "analyses"] as const;

export type Group = (typeof GROUPS)[number];

export interface Rule<T = unknown> {
  kind: Kind<T>;
  /** Whether its keys end in an id. */
  many: boolean;
  group: Group;
  /** Merging the same `theirs` into the result must change nothing. */
  merge(own: T, theirs: T): T;
  /** A name under which to keep `loser` too, if it holds work that `winner` lacks. */
  spare?(loser: T, winner: T): string | undefined;
}

function rule<T>(
  store: Stored<T> | Collection<T>,
  group: Group,
  merge: Rule<T>["merge"],
  spare?: Rule<T>["spare"],
): Rule {
  return { kind: store.kind, many: "all" in store, group, merge, spare };
}

const takeTheirs = <T>(_: T, theirs: T): T => theirs;

const union = (own: string[], theirs: string[]): string[] => [...new Set([...own, ...theirs])];

/** Theirs come in as the oldest, and only while there is room. */
function fillUp<T>(most: number, nameOf: (item: T) => string): Rule<T[]>["merge"] {
  return (own, theirs) => {
    const known = new Set(own.map(nameOf));
    const fresh = theirs.filter((item) => !known.has(nameOf(item)));
    return [...fresh, ...own].slice(-Math.max(most, own.length));
  };
}

/** A stopped clock or a hint makes a copy the later one, so time decides only if moves cannot. */
function further<T extends { updated: number }>(
  own: T,
  theirs: T,
  holds: (one: T, other: T) => boolean,
): T {
  const [ahead, behind] = [holds(theirs, own), holds(own, theirs)];
  return (ahead === behind ? theirs.updated > own.updated : ahead) ? theirs : own;
}

function holdsMoves(one: Round | LocalGame, other: Round | LocalGame): boolean {
  return one.fen === other.fen && other.moves.every((move, ply) => move === one.moves[ply]);
}

/** Whether `one` has all that happened in `other`. Nothing continues a declared ending. */
function holdsGame(one: LocalGame, other: LocalGame): boolean {
  const end = ({ moves, declared }: LocalGame): string =>
    [moves.length, declared?.reason, declared?.winner].join();
  const holdsEnd = !other.declared || end(one) === end(other);
  return one.variant === other.variant && holdsMoves(one, other) && holdsEnd;
}

function furtherGame(own: LocalGame, theirs: LocalGame): LocalGame {
  if (!replayLocalGame(theirs)) return own;
  return replayLocalGame(own) ? further(own, theirs, holdsGame) : theirs;
}

/** Named after the move at which it parted, so that a longer copy of that branch will find it. */
function spareGame(loser: LocalGame, winner: LocalGame): string | undefined {
  if (holdsGame(winner, loser) || !replayLocalGame(loser)) return undefined;
  const fork = loser.moves.findIndex((move, ply) => move !== winner.moves[ply]);
  return hash(loser.moves.slice(0, fork + 1).join()).toString(36);
}

function laterStudy(own: Study, theirs: Study): Study {
  const later = own.edited === theirs.edited ? theirs.updated > own.updated : theirs.edited;
  return later && isLegalTree(theirs.tree) ? theirs : own;
}

/** Merely looking at an analysis makes it the later one, so the earlier may be the fuller. */
function spareStudy(loser: Study, winner: Study): string | undefined {
  const parts = ({ tree }: Study): string[] =>
    [tree.fen, tree.result, ...tree.tags, ...tree.nodes].flatMap(
      (part) => JSON.stringify(part) ?? [],
    );
  const kept = new Set(parts(winner));
  const isLoss = loser.edited && parts(loser).some((part) => !kept.has(part));
  return isLoss && isLegalTree(loser.tree) ? hash(parts(loser).join()).toString(36) : undefined;
}

export const RULES: Rule[] = [
  // A device has one seat in a game. If the file holds the other, the device keeps its own.
  rule(seats, "seats", (own, theirs) =>
    theirs.token === own.token && (theirs.game?.seq ?? -1) > (own.game?.seq ?? -1) ? theirs : own,
  ),
  rule(pendingJoins, "progress", (own) => own),
  rule(settings, "settings", takeTheirs),
  rule(setup, "settings", takeTheirs),
  rule(nickname, "settings", takeTheirs),
  rule(engineOn, "settings", takeTheirs),
  rule(preferences, "settings", takeTheirs),
  // Two ratings cannot be added up. The one that rests on more puzzles is the better guess.
  rule(puzzleStats, "progress", (own, theirs) => ({
    ...(theirs.rated > own.rated ? theirs : own),
    tried: Math.max(own.tried, theirs.tried),
    seen: union(own.seen, theirs.seen),
  })),
  rule(
    failedPuzzles,
    "progress",
    fillUp(MAX_FAILED, ({ puzzle }) => puzzleKey(puzzle)),
  ),
  rule(
    attempts,
    "progress",
    fillUp(MAX_ATTEMPTS, ({ task }) => attemptId(task)),
  ),
  rule(missedShots, "progress", fillUp(MAX_MISSED_SHOTS, shotKey)),
  rule(drillScores, "progress", betterScore),
  rule(savedRounds, "progress", (own, theirs) => further(own, theirs, holdsMoves)),
  rule(hintTimes, "progress", (own, theirs) => {
    const later = Object.entries(theirs).filter(([id, time]) => time > (own[id] ?? 0));
    return { ...own, ...Object.fromEntries(later) };
  }),
  rule(solvedTasks, "progress", union),
  rule(explainedRules, "progress", union),
  rule(drillRecords, "progress", (own, theirs) => {
    const quicker = Object.entries(theirs).filter(([name, time]) => time < (own[name] ?? Infinity));
    return { ...own, ...Object.fromEntries(quicker) };
  }),
  rule(localGames, "games", furtherGame, spareGame),
  rule(studies, "analyses", laterStudy, spareStudy),
];

/** A key is the name of a kind and then, in a collection, a dot and an id. */
export function ruleFor(key: string): Rule | undefined {
  const [name, ...id] = key.split(".");
  return RULES.find(({ kind, many }) => kind.name === name && many === id.length > 0);
}
