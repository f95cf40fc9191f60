import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { hasMessage, LANGUAGES, loadLanguage } from "../../base/i18n";
import { replay, type Variant, VARIANTS } from "../rules";
import { puzzleId, parsePuzzleId } from "./puzzleId";
import { countWithTheme, dailyPuzzle, findPuzzle, type PuzzleRequest } from "./packs";
import { puzzleKey, type Puzzle, THEMES } from "./puzzle";
import { forcingLength } from "./forcing";

const read = (path: string) => JSON.parse(readFileSync(`content/puzzles/${path}`, "utf8"));

function shipped(variant: Variant): Puzzle[] {
  const rows = read(`${variant}/index.json`).packs.flatMap(
    ({ file }: { file: string }) => read(`${variant}/${file}`).puzzles,
  );
  return rows.map(({ fen, moves, ...mined }: { fen: string; moves: string }) => ({
    variant,
    fen,
    moves: moves.split(" "),
    mined,
  }));
}

beforeAll(() => {
  vi.stubGlobal("fetch", async (address: string) => new Response(readFileSync(`.${address}`)));
});

describe.each(VARIANTS)("%s", (variant) => {
  const puzzles = shipped(variant);

  test("a puzzle round-trips through its link, and every key is unique", () => {
    // The Rust tests replay every puzzle. Here, take those with a multi-step capture path, which
    // are the hardest to encode, and a sample of the rest.
    const tried = puzzles.filter(({ moves }, at) => at % 20 === 0 || /x\w+x/.test(moves.join(" ")));
    for (const puzzle of tried) expect(parsePuzzleId(variant, puzzleId(puzzle))).toEqual(puzzle);
    expect(new Set(puzzles.map(puzzleKey)).size).toBe(puzzles.length);
  });

  test("the page knows every theme, and how many puzzles have it", () => {
    const themes = puzzles.flatMap(({ mined }) => mined!.themes);
    expect(THEMES.reduce((sum, theme) => sum + countWithTheme(variant, theme), 0)).toBe(
      themes.length,
    );
  });

  test("each day of a year has its own puzzle, at any hour", async () => {
    const keyOn = async (day: number, hour: number) =>
      puzzleKey((await dailyPuzzle(variant, new Date(2027, 0, day, hour)))!);
    const year = await Promise.all(Array.from({ length: 365 }, (_, day) => keyOn(day + 1, 0)));
    expect(new Set(year).size).toBe(365);
    expect(await keyOn(1, 23)).toBe(year[0]);
  });
});

describe("a link", () => {
  const id = "1-b-uvwABCDF--abdefijo--in_wr_nw_Ak-la-1-bwx";

  test.each([
    ["italian", "W:W22:B1", "22-18", "1-w-v--a--vr-"],
    ["spanish", "W:W1:B32", "1-5", "1-w-a--F--ae-"],
  ] as const)(
    "writes the squares of %s in the order of their numbers",
    (variant, fen, move, id) => {
      expect(puzzleId({ variant, fen, moves: [move], mined: undefined })).toContain(id);
    },
  );

  test("of version 1 still opens", () => {
    expect(parsePuzzleId("english", id)).toEqual({
      variant: "english",
      fen: "B:W21,22,23,27,28,29,30,32:B1,2,4,5,6,9,10,15",
      moves: ["9-14", "23-18", "14x23", "27x11"],
      mined: { difficulty: 766, themes: ["two_for_one"] },
    });
    expect(parsePuzzleId("russian", "1-b-qrtyABCE--aefghijl-s-im_Aw_sn_rd-wn-20-p9")).toEqual({
      variant: "russian",
      fen: "B:Wb4,d4,h4,b2,f2,h2,a1,e1:Bb8,a7,c7,e7,g7,b6,d6,h6,Kf4",
      moves: ["b6-a5", "f2-e3", "f4xc5", "d4xh8"],
      mined: { difficulty: 1175, themes: ["king_trap", "turkish_strike"] },
    });
  });

  test("that is cut short, altered or meant for another variant is refused", () => {
    for (let length = 0; length < id.length; length++)
      expect(parsePuzzleId("english", id.slice(0, length))).toBe("damaged");
    expect(parsePuzzleId("english", id.replace("_", "_a"))).toBe("damaged");
    expect(parsePuzzleId("russian", id)).toBe("damaged");
    expect(parsePuzzleId("english", `2${id.slice(1)}`)).toBe("newer");
  });

  test("with a valid checksum and an illegal move is refused", () => {
    const puzzle: Puzzle = { variant: "english", fen: "B:W21:B1", moves: ["1-9"] };
    expect(parsePuzzleId("english", puzzleId(puzzle))).toBe("damaged");
  });
});

describe("the next puzzle", () => {
  const request: PuzzleRequest = {
    variant: "russian",
    theme: undefined,
    difficulty: 1200,
    isNew: () => true,
    seed: "",
  };

  test.each([600, 1200, 1900])("is near a difficulty of %i", async (difficulty) => {
    const { mined } = (await findPuzzle({ ...request, difficulty }))!;
    expect(Math.abs(mined!.difficulty - difficulty)).toBeLessThan(100);
  });

  test("has the theme, and is a repeat only once all of them have come", async () => {
    const seen = new Set<string>();
    const isNew = (puzzle: Puzzle) => !seen.has(puzzleKey(puzzle));
    const all = countWithTheme("russian", "breakthrough");
    for (let turn = 0; turn <= all; turn++) {
      const puzzle = (await findPuzzle({ ...request, theme: "breakthrough", isNew }))!;
      expect(puzzle.mined!.themes).toContain("breakthrough");
      expect(isNew(puzzle)).toBe(turn < all);
      seen.add(puzzleKey(puzzle));
    }
  });
});

test.each([
  ["a quiet reply", "11-15 23-19", "8-11 22-17"],
  ["their exchange", "11-15 22-18 15x22 25x18", "8-11 29-25"],
  ["no exchange that the player need not make", "11-15 22-17", "15-19 24x15 10x19 23x16 12x19"],
  ["the sacrifice that wins a man back", "15-19 24x15 6-9 13x6 1x19", "", "B:W13,24,32:B1,6,15"],
])("a refutation shows %s", (_, shown, rest, fen = "B:W21-32:B1-12") => {
  const { routes } = replay({
    variant: "english",
    fen,
    moves: `${shown} ${rest}`.trim().split(" "),
  });
  expect(forcingLength(routes, 1)).toBe(shown.split(" ").length);
});

test.each(LANGUAGES)("every theme has a name and an explanation in %s", async (language) => {
  await loadLanguage(language);
  const ids = THEMES.flatMap((theme) => [`puzzle-theme-${theme}`, `puzzle-theme-${theme}-about`]);
  expect(ids.filter((id) => !hasMessage(id))).toEqual([]);
});
