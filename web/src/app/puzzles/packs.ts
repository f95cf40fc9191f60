// The mined puzzles. Their indexes come with the page, and a pack is fetched when it is needed.
import * as v from "valibot";
import type { Variant } from "../../model/rules";
import { hash, type Puzzle, type Theme } from "../../model/puzzles/puzzle";

interface Summary {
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

const INDEXES = import.meta.glob<Summary[]>("/content/puzzles/*/index.json", {
  import: "packs",
  eager: true,
});

const ADDRESSES = import.meta.glob<string>("/content/puzzles/*/[0-9]*.json", {
  query: "?url",
  import: "default",
  eager: true,
});

/** The next puzzle is one of this many, the nearest to the difficulty wanted. */
const SHORTLIST = 24;

/** The daily puzzle is for everybody: more than a glance, and less than an expert's work. */
const DAILY = { easiest: 950, hardest: 1750 };

const loaded = new Map<string, Puzzle[]>();

function packsOf(variant: Variant): Summary[] {
  return INDEXES[`/content/puzzles/${variant}/index.json`] ?? [];
}

async function load(variant: Variant, { file }: Summary): Promise<Puzzle[]> {
  const address = ADDRESSES[`/content/puzzles/${variant}/${file}`] ?? file;
  const known = loaded.get(address);
  if (known) return known;
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: the server answered ${response.status}`);
  const puzzles = v.parse(Pack, await response.json()).puzzles.map(({ fen, moves, ...mined }) => ({
    variant,
    fen,
    moves: moves.split(" "),
    mined,
  }));
  loaded.set(address, puzzles);
  return puzzles;
}

export function countOf(variant: Variant, theme: Theme): number {
  return packsOf(variant).reduce((sum, pack) => sum + (pack.themes[theme] ?? 0), 0);
}

export interface Wish {
  variant: Variant;
  theme: Theme | undefined;
  difficulty: number;
  isNew: (puzzle: Puzzle) => boolean;
  /** The same wish with the same seed gets the same puzzle. */
  seed: string;
}

/** A new puzzle from the nearest pack that has one, or any puzzle once none is new. */
export async function findPuzzle(wish: Wish): Promise<Puzzle | undefined> {
  const { variant, theme, difficulty, isNew, seed } = wish;
  const draw = (puzzles: Puzzle[]): Puzzle | undefined => puzzles[hash(seed) % puzzles.length];
  const gap = ({ mined }: Puzzle): number => Math.abs((mined?.difficulty ?? 0) - difficulty);
  const distance = ({ easiest, hardest }: Summary): number =>
    Math.max(easiest - difficulty, difficulty - hardest);
  const packs = packsOf(variant).filter((pack) => !theme || pack.themes[theme]);
  const old: Puzzle[] = [];
  for (const pack of packs.toSorted((a, b) => distance(a) - distance(b))) {
    const all = await load(variant, pack);
    const fitting = all.filter(({ mined }) => !theme || mined?.themes.includes(theme));
    const fresh = fitting.filter(isNew).toSorted((a, b) => gap(a) - gap(b));
    if (fresh.length > 0) return draw(fresh.slice(0, SHORTLIST));
    old.push(...fitting);
  }
  return draw(old);
}

/** The same for everybody whose calendar shows `date`. None comes twice until all have come. */
export async function dailyPuzzle(variant: Variant, date: Date): Promise<Puzzle | undefined> {
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / 86_400_000;
  const packs = packsOf(variant).filter(
    ({ easiest, hardest }) => easiest >= DAILY.easiest && hardest <= DAILY.hardest,
  );
  const pack = packs[day % packs.length];
  const puzzles = pack ? await load(variant, pack) : [];
  return puzzles[Math.floor(day / packs.length) % puzzles.length];
}
