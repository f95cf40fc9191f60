import { expect, test } from "vitest";
import { formatClock, thinkingTime, timeControl } from "./timeControl";

test.each([
  ["5+3", 300, 3],
  ["5 3", 300, 3],
  [" 5 + 3 ", 300, 3],
  ["５＋３", 300, 3],
  ["10", 600, 0],
  ["0.5+0", 30, 0],
  [".25+1", 15, 1],
  ["1440+3600", 86_400, 3600],
])("the clock %j is read", (text, base, increment) => {
  expect(timeControl(text)).toEqual({ base, increment });
});

test.each(
  "blitz 0+2 0.001+0 -1+0 5+-1 5+ +3 5+1.5 5+3+1 1441+0 5+3601 1e2+0 0x10+0 1,5+0 5:00".split(" "),
)("the clock %j is refused", (text) => {
  expect(timeControl(text)).toBeUndefined();
});

test("every base survives being written into an address", () => {
  const bases = Array.from({ length: 600 }, (_, index) => index + 1);
  const reread = bases.map((base) => timeControl(formatClock({ base, increment: 2 }))?.base);
  expect(reread).toEqual(bases);
});

test("a thinking time is a number of seconds within the limits", () => {
  expect(["0.1", "３", "60"].map(thinkingTime)).toEqual([0.1, 3, 60]);
  expect(["0", "61", "3s", "", "-1"].flatMap((text) => thinkingTime(text) ?? [])).toEqual([]);
});
