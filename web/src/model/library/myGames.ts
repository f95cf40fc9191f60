// The player's own games, from every mode, as the library lists them.
import { signal } from "@preact/signals";
import { pageUrl } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { nextTask } from "../../base/ui/nextTask";
import { type LinkedGame, linkedGameTree, linkedGameUrl } from "../links/review";
import { gameIdOf, onlineEndingOf, type Seat, seatKeysOf, seats } from "../online/seats";
import { localEndingOf, type LocalGame, localGames } from "../player/games";
import { localTree, pdnDate } from "../player/record";
import { mainLine } from "../records/lines";
import { scoreOf, type Tree, treeOf } from "../records/tree";
import { type Color, type Game, type Line, opponent, replay } from "../rules";
import { hasUserWork, isLegalTree, recentStudies, type Study } from "../study/study";
import type { OwnVersion } from "./contents";

/** This many games are replayed before yielding to the event loop, to keep a phone responsive. */
const BATCH = 10;

interface Played {
  /** With all the tags that its own page would export. */
  record: Tree;
  /** The address that its own page leads to for analysis, and `identityOf` the tree there. */
  href: string;
  identity: string;
  side: Color | undefined;
  time: number;
}

export interface MyGame extends OwnVersion {
  /** Opens it on the analysis board, with the player's notes. */
  href: string;
}

/** The oldest first. Undefined until `loadMyGames` has run. */
export const myGames = signal<MyGame[] | undefined>(undefined);

/** The names are left out, since the computer's depends on the language. */
function identityOf(tree: Tree): string {
  return [tree.variant, tree.fen, tree.result, ...mainLine(tree).map(({ move }) => move)].join(" ");
}

function playedOf(linked: LinkedGame, record: Tree, time: number): Played {
  const href = linkedGameUrl("analysis", linked);
  return { record, href, identity: identityOf(linkedGameTree(linked)), side: linked.side, time };
}

function replayed({ variant, fen, moves }: Line): Game | undefined {
  try {
    return moves.length > 0 ? replay({ variant, fen, moves }) : undefined;
  } catch {
    return undefined;
  }
}

function fromDevice(saved: LocalGame): Played | undefined {
  const game = replayed(saved);
  if (!game) return undefined;
  const ending = localEndingOf(saved, game);
  const { side, level } = saved.computer ?? {};
  const names = side && level ? { [opponent(side)]: t("computer-level", { level }) } : {};
  const linked = { game, side, names, level, result: scoreOf(ending) };
  return playedOf(linked, localTree(saved, game, ending), saved.started);
}

/** A game that is still going on is left out, since the analysis board has an engine. */
function fromSeat({ game: seen, side, updated }: Seat, hasBothSeats: boolean): Played | undefined {
  const ending = seen && onlineEndingOf(seen);
  const game = ending && ending.reason !== "aborted" ? replayed(seen) : undefined;
  if (!seen || !game) return undefined;
  const { clock, tournament } = seen.details ?? {};
  const nameOf = (color: Color): string | undefined =>
    seen.details?.[color]?.name ?? (color === side ? undefined : seen.opponent);
  const names = { white: nameOf("white"), black: nameOf("black") };
  const own = hasBothSeats ? undefined : side;
  const shown = (color: Color): string => names[color] ?? (color === own ? t("you") : "?");
  const tree = treeOf(game, {
    Event: tournament?.name ?? "Online game",
    Site: "Naname",
    Date: pdnDate(updated),
    Round: tournament?.round ? String(tournament.round) : undefined,
    White: shown("white"),
    Black: shown("black"),
    TimeControl: clock ? `${clock.base}+${clock.increment}` : undefined,
    Termination: ending?.reason,
  });
  const result = scoreOf(ending);
  return playedOf({ game, side: own, names, result }, { ...tree, result }, updated);
}

/** By the stored value, which stays the same object until it changes. */
const converted = new WeakMap<object, Played | undefined>();

async function playedGames(): Promise<Played[]> {
  const played: (Played | undefined)[] = [];
  let work = 0;
  const add = async <T extends object>(
    saved: T,
    convert: (saved: T) => Played | undefined,
  ): Promise<void> => {
    if (!converted.has(saved)) {
      if (++work % BATCH === 0) await nextTask();
      converted.set(saved, convert(saved));
    }
    played.push(converted.get(saved));
  };
  for (const id of localGames.ids().toSorted()) {
    const saved = localGames.get(id);
    if (saved) await add(saved, fromDevice);
  }
  const held = new Map([...seats.all.peek()].filter(([, seat]) => seat.game && !seat.deleted));
  for (const id of new Set([...held.keys()].map(gameIdOf).toSorted())) {
    const own = seatKeysOf(id).flatMap((key) => held.get(key) ?? []);
    const seat = own.find(({ game }) => game?.reason);
    if (seat) await add(seat, (it) => fromSeat(it, own.length > 1));
  }
  return played.filter((it) => it !== undefined).toSorted((a, b) => a.time - b.time);
}

/** The analysis, with the tags and the clock times that only the game itself has. */
function withNotes(record: Tree, { tree, original }: Study): Tree {
  const before = new Map(original?.tags);
  const changed = tree.tags.filter(([name, value]) => before.get(name) !== value);
  const nodes = tree.nodes.map((node) => {
    const played = record.nodes[node.id];
    return played?.move === node.move ? { ...node, clock: node.clock ?? played?.clock } : node;
  });
  return { ...tree, nodes, tags: [...new Map([...record.tags, ...changed])] };
}

export async function loadMyGames(): Promise<MyGame[]> {
  const played = await playedGames();
  const analyses = new Map<string, [string, Study]>();
  for (const [id, study] of recentStudies().toReversed())
    if (study.original && !study.origin && hasUserWork(study))
      analyses.set(identityOf(study.original), [id, study]);
  return (myGames.value = played.map(({ record, href, identity, side }, at) => {
    const [id, study] = analyses.get(identity) ?? [];
    const number = at + 1;
    if (!id || !study || !isLegalTree(study.tree))
      return { number, side, tree: record, edited: false, href };
    const tree = withNotes(record, study);
    return { number, side, tree, edited: study.edited, href: pageUrl("analysis", { saved: id }) };
  }));
}
