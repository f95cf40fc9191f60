import { expect, test } from "vitest";
import { splitThemes } from "./themes";

test("themes are split by the share solved, once they have had a few tries", () => {
  const { strong, weak } = splitThemes([
    { theme: "finish", tried: 3, solved: 3 },
    { theme: "two_for_one", tried: 20, solved: 19 },
    { theme: "king_trap", tried: 2, solved: 0 },
    { theme: "breakthrough", tried: 10, solved: 6 },
    { theme: "quiet_move", tried: 5, solved: 1 },
  ]);
  expect(strong.map(({ theme }) => theme)).toEqual(["two_for_one", "finish"]);
  expect(weak.map(({ theme }) => theme)).toEqual(["quiet_move", "breakthrough"]);
});
