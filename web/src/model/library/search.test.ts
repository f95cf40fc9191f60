import { expect, test } from "vitest";
import { daysOf, type Row, rowOf } from "./rows";
import { duplicatesIn, type Filter, rowTest, type Sort, sorted } from "./search";

function rowsOf(...games: [tags: Record<string, string>, rest?: Partial<Row>][]): Row[] {
  const summary = { result: undefined, fault: undefined, opening: undefined, movesHash: undefined };
  return games.map(([tags, rest], at) => ({
    ...rowOf({ ...summary, tags: Object.entries(tags), plies: 0, notes: 0 }, "english"),
    collection: "a",
    number: at + 1,
    ...rest,
  }));
}

const numbers = (rows: Iterable<Row>) => Array.from(rows, (row) => row.number);

const ROWS = rowsOf(
  [
    { White: "Tinsley, Marion", Black: "Émile", Event: "Cup 10", Date: "1994.08.15" },
    { result: "white", plies: 40 },
  ],
  [
    { White: "たなか", Black: "Marion Tinsley", Event: "Cup 9", Date: "1994.??.??" },
    { result: "white", plies: 60 },
  ],
  [
    { White: "?", Site: "Tupelo" },
    { side: "black", result: "black", edited: true },
  ],
  [
    { White: "Anna", Event: "Open", Date: "1950.01.01" },
    { variant: "russian", plies: 50 },
  ],
);

test.each<[Filter, number[]]>([
  [{}, [1, 2, 3, 4]],
  [{ words: "tupelo" }, [3]],
  [{ player: "marion tinsley" }, [1, 2]],
  [{ player: "tinsley emile" }, []],
  [{ player: "タナカ" }, [2]],
  [{ player: "Tinsley,M", side: "black" }, [2]],
  [{ player: "tinsley", result: "won" }, [1]],
  [{ player: "tinsley", result: "lost" }, [2]],
  [{ result: "won" }, [3]],
  [{ side: "white" }, []],
  [{ result: "none" }, [4]],
  [{ event: "CUP" }, [1, 2]],
  [{ from: "1994-09" }, [2]],
  [{ from: "1950", to: "1950" }, [4]],
  [{ to: "19" }, [1, 2, 3, 4]],
  [{ variant: "russian" }, [4]],
  [{ edited: true }, [3]],
  [{ among: ["a/2", "b/1"] }, [2]],
])("%j finds the games %j", (filter, wanted) => {
  expect(numbers(ROWS.filter(rowTest(filter)))).toEqual(wanted);
});

test.each<[Sort, number[]]>([
  ["newest", [1, 2, 4, 3]],
  ["oldest", [4, 2, 1, 3]],
  ["white", [4, 1, 2, 3]],
  ["event", [2, 1, 4, 3]],
  ["longest", [2, 4, 1, 3]],
  ["shortest", [3, 1, 4, 2]],
])("the order %s is %j", (sort, wanted) => {
  expect(numbers(sorted(ROWS, sort, "en"))).toEqual(wanted);
});

test("dates are read as files and people write them", () => {
  for (const date of ["1998.04.02", "1998-4-2", "19980402", "02.04.1998", "１９９８年4月2日"])
    expect(daysOf(date), date).toEqual([19_980_402, 19_980_402]);
  expect(daysOf("1998.04.??")).toEqual([19_980_400, 19_980_431]);
  for (const date of ["1998.??.02", "1998.13", "about 1998"])
    expect(daysOf(date), date).toEqual([19_980_000, 19_981_231]);
  for (const date of ["", "????.04.02", "98"]) expect(daysOf(date), date).toBeUndefined();
});

test("of duplicates, the annotated one and the player's own are never spare", () => {
  const tags = { White: "Tinsley, Marion", Date: "1994.08.15" };
  const rows = rowsOf(
    [tags, { movesHash: 1 }],
    [
      { White: "marion TINSLEY", Date: "1994-08-15" },
      { movesHash: 1, notes: 2 },
    ],
    [tags, { movesHash: 1, edited: true }],
    [{ ...tags, Date: "1994.08.16" }, { movesHash: 1 }],
    [tags, { movesHash: 1, collection: "mine" }],
    [tags, { movesHash: 2 }],
    [tags],
    [tags],
  );
  const [games, moves] = [duplicatesIn(rows, "games"), duplicatesIn(rows, "moves")];
  expect([numbers(games.rows), numbers(games.spare)]).toEqual([[2, 3, 5, 1], [1]]);
  expect(numbers(moves.spare)).toEqual([1, 4]);
});
