import { describe, expect, test } from "vitest";
import { layoutOf, type Position, readPosition, type Variant, VARIANTS } from "../../model/rules";
import { refusalMessageCode, capturers, NO_ENTRY, type EntryResult, tap } from "./entry";

function taps(position: Position, squares: string[]) {
  let result: EntryResult = NO_ENTRY;
  for (const square of squares) {
    if ("move" in result) throw new Error(`${result.move.full} was played too early`);
    result = tap(position, result, square);
  }
  return result;
}

function outcome(variant: Variant, fen: string, squares: string) {
  const position = readPosition(variant, fen);
  const result = taps(position, squares.split(" "));
  if ("move" in result) return `plays ${result.move.full}`;
  if (result.refusal) return refusalMessageCode(position, result);
  if (result.choices.length)
    return `asks ${result.choices
      .map((route) => route.full)
      .toSorted()
      .join(" ")}`;
  return `holds ${result.path.join(" ")}`.trim();
}

test.each<[Variant, string, string, string]>([
  ["english", "B:W21-32:B1-12", "11 15", "plays 11-15"],
  ["english", "B:W21-32:B1-12", "13", "plays 9-13"],
  ["english", "B:W21-32:B1-12", "15", "asks 10-15 11-15"],
  ["english", "B:W21-32:B1-12", "15 10", "plays 10-15"],
  ["english", "B:W21-32:B1-12", "11 11", "holds"],
  ["english", "B:W21-32:B1-12", "11 10", "holds 10"],
  ["english", "B:W21-32:B1-12", "22", "not_your_piece"],
  ["english", "B:W21-32:B1-12", "1", "blocked"],
  ["english", "B:W21-32:B1-12", "1 22", "not_your_piece"],
  ["english", "B:W21-32:B1-12", "11 18 11 15", "plays 11-15"],
  ["english", "B:W21-32:B1-12", "11 18 11 11", "holds"],
  ["english", "W:W27:B15,16,23,24", "27 11", "asks 27x18x11 27x20x11"],
  ["english", "W:W27:B15,16,23,24", "27 11 24", "plays 27x20x11"],
  ["english", "W:W27:B15,16,23,24", "27 18", "holds 27 18"],
  ["english", "W:W27:B15,16,23,24", "27 18 27", "holds"],
  ["english", "W:W27:B15,16,23,24", "27 18 14", "must_continue"],
  ["english", "W:WK26:B14,15,22,23", "26 19 10 17 26", "plays 26x19x10x17x26"],
  ["english", "W:W22,30:B18", "30", "capture_required"],
  ["english", "W:W22,30:B18", "30 26", "capture_required"],
  ["english", "W:W22,30:B18", "22 17", "jump_over"],
  ["english", "W:W22,30:B18", "22 18", "jump_over"],
  ["english", "B:W18,22:B11,15,19", "15 22", "occupied"],
  ["english", "W:W18:B1,22", "18 23", "man_moves_backwards"],
  ["english", "W:W18:B1,22", "18 25", "man_captures_backwards"],
  ["english", "W:WK29:B18", "29 22", "king_does_not_fly"],
  ["brazilian", "W:Wa3,h2:Bd6,b4,g3", "h2", "longer_capture"],
  ["russian", "W:Wa3,h2:Bd6,b4,g3", "h2 f4", "plays h2xf4"],
  ["russian", "W:WKa1:Bf4,c3", "a1 d4", "must_land_to_continue"],
  ["russian", "W:WKc3:Be5,g5,b4,f2", "c3 a5", "asks c3xa5 c3xf6xh4xe1xa5"],
])("in %s %s, tapping %s: %s", (variant, fen, squares, expected) => {
  expect(outcome(variant, fen, squares)).toBe(expected);
});

test("only the pieces that may make the longest capture are marked", () => {
  expect(capturers(readPosition("brazilian", "W:Wa3,h2:Bd6,b4,g3"))).toEqual(["a3"]);
  expect(capturers(readPosition("english"))).toEqual([]);
});

/** Seeded random positions with many kings, whose captures cross and double back. */
function crowded(variant: Variant, count: number) {
  let seed = 7;
  const roll = () => (seed = (seed * 48271) % 2147483647) % 100;
  return Array.from({ length: count }, () => {
    const rolls = layoutOf(variant).squares.map(({ name }) => ({ name, roll: roll() }));
    const list = (low: number, high: number) =>
      rolls
        .filter(({ roll }) => low <= roll && roll < high)
        .map(({ name, roll }) => (roll % 3 ? `K${name}` : name));
    return readPosition(variant, `W:W${list(0, 9).join()}:B${list(9, 40).join()}`);
  });
}

describe.each(VARIANTS)("in %s", (variant) => {
  const positions = crowded(variant, 300);
  const routes = positions.flatMap((position) =>
    position.routes.map((route) => ({ position, route })),
  );
  const reached = (result: EntryResult) => ("move" in result ? [result.move] : result.choices);

  test("every route can be tapped hop by hop", () => {
    expect(routes.filter(({ route }) => route.victims.length > 2).length).toBeGreaterThan(10);
    for (const { position, route } of routes) {
      const fulls = reached(taps(position, route.squares)).map(({ full }) => full);
      expect(fulls, position.fen).toContain(route.full);
    }
  });

  test("a choice is offered only between moves that differ", () => {
    for (const { position, route } of routes) {
      const ends = [route.squares[0]!, route.squares.at(-1)!];
      const results = reached(taps(position, ends)).map(({ after }) => after);
      expect(new Set(results).size, position.fen).toBe(results.length);
      // A square that is also the first landing square begins the move instead.
      if (results.length > 0) expect(results, position.fen).toContain(route.after);
    }
  });
});
