import { expect, test } from "vitest";
import { readPosition } from "../rules";
import { tablesCover } from "./covers";

test.each([
  ["international", "W:WK1,20:B10,K50", true],
  ["russian", "B:Wa1,c1,e1:BKh8", true],
  ["english", "B:WK1,K2:BK30,K31,K32", true],
  ["english", "B:WK1,K2:B20,K31,K32", false],
  ["english", "B:WK1:BK29,K30,K31,K32", false],
  ["brazilian", "B:WK1,K2:BK30,K31,K32", false],
  ["english", "B:WK1,K2:B", false],
] as const)("%s %s is covered: %s", (variant, fen, covered) => {
  expect(tablesCover(readPosition(variant, fen))).toBe(covered);
});
