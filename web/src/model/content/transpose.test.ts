import { expect, test } from "vitest";
import { squaresIn, transposition } from "../../../build/transpose";
import { layoutOf, readPosition, VARIANT_RULES, VARIANTS } from "../rules";

const SMALL = VARIANTS.filter((variant) => VARIANT_RULES[variant].size === 8);

test.each([
  ["russian", "czech", "a1 c3-d4", "a1 c3-d4"],
  ["russian", "pool", "a1 c3-d4", "4 11-15"],
  ["russian", "spanish", "a1 c3-d4", "1 10-14"],
  ["english", "italian", "4 11-15", "32 23-19"],
  ["english", "russian", "4 11x18x25", "a1 c3xe5xg7"],
] as const)("%s to %s turns %s into %s", (from, to, before, after) => {
  expect(transposition(from, to).moves(before)).toBe(after);
});

test("the start and its moves become those of any other variant", () => {
  for (const [from, to] of SMALL.flatMap((one) => SMALL.map((other) => [one, other] as const))) {
    const { fen, moves } = transposition(from, to);
    const [before, after] = [readPosition(from), readPosition(to, fen(layoutOf(from).start))];
    expect(after.fen).toBe(layoutOf(to).start);
    expect(after.routes.map(({ text }) => text).toSorted()).toEqual(
      before.routes.map(({ text }) => moves(text)).toSorted(),
    );
  }
});

test("the colours are swapped only with a half turn", () => {
  expect(transposition("russian", "pool").fen("W:WKa1,c3:Bb8")).toBe("B:W32:BK4,11");
  expect(transposition("russian", "pool", false).fen("W:WKa1,c3:Bb8")).toBe("W:WK29,22:B1");
});

test("a text has its squares, colours and sides rewritten, and nothing else", () => {
  const { text } = transposition("english", "italian");
  expect(text("::: figure black-10\n- 4: White has left 4, on the {left}. [Black](#white-4)")).toBe(
    "::: figure black-10\n- 4: Black has left 32, on the right. [White](#white-4)",
  );
  expect(text("- 11-15: 4の黒は左、白2個は左右。1対1で4と11の2マス。面白い。")).toBe(
    "- 23-19: 32の白は右、黒2個は左右。1対1で32と23の2マス。面白い。",
  );
  expect(transposition("english", "english").text("White’s {left} 4")).toBe("White’s left 4");
  expect(squaresIn("- 2: 2個で a1〜h8 と 11-15")).toEqual(["a1", "h8", "11", "15"]);
});

test("what cannot be rewritten is refused", () => {
  expect(() => transposition("english", "international")).toThrow("different boards");
  expect(() => transposition("english", "italian").text("40 moves")).toThrow("40 is no square");
  expect(() => transposition("english", "italian").fen("B:W21-32:B1")).toThrow("range");
});
