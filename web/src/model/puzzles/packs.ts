// The puzzles that ship with the site, in files called packs. The indexes are bundled with the
// page, and a pack is fetched when it is needed.
import * as v from "valibot";
import type { Variant } from "../rules";
import { dayOf } from "./daily";
import { hash, type Puzzle, puzzleKey, type Theme } from "./puzzle";
import { statsOf } from "./stats";

interface PackInfo {
  file: string;
  easiest: number;
  hardest: number;
  themes: Partial<Record<Theme, number>>;
}

const Pack = v.object({
  version: v.literal(1),
  puzzles: v.array(
    v.object({
      fen: v.string(),
      moves: v.string(),
      difficulty: v.number(),
      themes: v.array(v.string()),
    }),
  ),
});

const INDEXES = import.meta.glob<PackInfo[]>("/content/puzzles/*/index.json", {
  import: "packs",
  eager: true,
});

const PACK_URLS = import.meta.glob<string>("/content/puzzles/*/[0-9]*.json", {
  query: "?url",
  import: "default",
  eager: true,
});

/** The next puzzle is picked from this many that are nearest to the requested difficulty. */
const SHORTLIST_SIZE = 24;

/** The daily puzzle is for everybody, so it is neither trivial nor only for experts. */
const DAILY_DIFFICULTY = { easiest: 950, hardest: 1750 };

const cache = new Map<string, Puzzle[]>();

function packsOf(variant: Variant): PackInfo[] {
  return INDEXES[`/content/puzzles/${variant}/index.json`] ?? [];
}

async function load(variant: Variant, { file }: PackInfo): Promise<Puzzle[]> {
  const url = PACK_URLS[`/content/puzzles/${variant}/${file}`] ?? file;
  const cached = cache.get(url);
  if (cached) return cached;
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: the server answered ${response.status}`);
  const puzzles = v.parse(Pack, await response.json()).puzzles.map(({ fen, moves, ...mined }) => ({
    variant,
    fen,
    moves: moves.split(" "),
    mined,
  }));
  cache.set(url, puzzles);
  return puzzles;
}

export function countWithTheme(variant: Variant, theme: Theme): number {
  return packsOf(variant).reduce((sum, pack) => sum + (pack.themes[theme] ?? 0), 0);
}

export interface PuzzleRequest {
  variant: Variant;
  theme: Theme | undefined;
  difficulty: number;
  isNew: (puzzle: Puzzle) => boolean;
  /** The same request with the same seed gives the same puzzle. */
  seed: string;
}

/** A new puzzle from the nearest pack that has one, or any puzzle once none is new. */
export async function findPuzzle(request: PuzzleRequest): Promise<Puzzle | undefined> {
  const { variant, theme, difficulty, isNew, seed } = request;
  const pick = (puzzles: Puzzle[]): Puzzle | undefined => puzzles[hash(seed) % puzzles.length];
  const gap = ({ mined }: Puzzle): number => Math.abs((mined?.difficulty ?? 0) - difficulty);
  const distance = ({ easiest, hardest }: PackInfo): number =>
    Math.max(easiest - difficulty, difficulty - hardest);
  const packs = packsOf(variant).filter((pack) => !theme || pack.themes[theme]);
  const seen: Puzzle[] = [];
  for (const pack of packs.toSorted((a, b) => distance(a) - distance(b))) {
    const all = await load(variant, pack);
    const matching = all.filter(({ mined }) => !theme || mined?.themes.includes(theme));
    const unseen = matching.filter(isNew).toSorted((a, b) => gap(a) - gap(b));
    if (unseen.length > 0) return pick(unseen.slice(0, SHORTLIST_SIZE));
    seen.push(...matching);
  }
  return pick(seen);
}

/**
 * The same puzzle for everybody whose local date is `date`. None repeats until all have been used.
 */
export async function dailyPuzzle(variant: Variant, date: Date): Promise<Puzzle | undefined> {
  const day = dayOf(date.getTime());
  const packs = packsOf(variant).filter(
    ({ easiest, hardest }) =>
      easiest >= DAILY_DIFFICULTY.easiest && hardest <= DAILY_DIFFICULTY.hardest,
  );
  const pack = packs[day % packs.length];
  const puzzles = pack ? await load(variant, pack) : [];
  return puzzles[Math.floor(day / packs.length) % puzzles.length];
}

/** A different puzzle for each of `difficulties`, none of which the player has tried before. */
export async function findPuzzles(
  variant: Variant,
  difficulties: number[],
  seed: string,
): Promise<Puzzle[]> {
  const found: Puzzle[] = [];
  const tried = new Set(statsOf(variant).seen);
  const isNew = (puzzle: Puzzle): boolean =>
    !found.includes(puzzle) && !tried.has(puzzleKey(puzzle));
  for (const difficulty of difficulties) {
    const request = { variant, theme: undefined, difficulty, isNew };
    const puzzle = await findPuzzle({ ...request, seed: `${seed} ${found.length}` });
    if (puzzle && !found.includes(puzzle)) found.push(puzzle);
  }
  return found;
}
