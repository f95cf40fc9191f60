import { expect, test } from "vitest";
import { clockText } from "./Clock";

test.each([
  [3_723_000, "1:02:03"],
  [300_000, "5:00"],
  [59_999, "0:59"],
  [10_000, "0:10"],
  [9_950, "0:09.9"],
  [-40, "0:00.0"],
])("%i ms is shown as %s", (left, text) => {
  expect(clockText(left)).toBe(text);
});
