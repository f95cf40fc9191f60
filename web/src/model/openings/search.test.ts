import { expect, test } from "vitest";
import { VARIANTS } from "../rules";
import { listsOf, loadList, openingGame } from "./catalogue";
import { hardnessOf } from "./hardness";
import { indexOpenings, openingOf } from "./names";
import { type Entry, type Search, searchOpenings } from "./search";

const names = await indexOpenings("english");

function entry(moves: string, score?: number): Entry {
  const game = openingGame("english", moves.split(" "));
  const opening = openingOf(names, game, Infinity);
  const hardness = score === undefined ? undefined : hardnessOf({ score }, game.position.turn);
  return { game, opening, title: opening!.names["en"]!, hardness };
}

const ENTRIES = [
  entry("11-15 23-19 9-13", 0),
  entry("9-13 22-18 10-14"),
  entry("10-15 21-17 7-10", 28),
  entry("11-16 23-19 16x23", -23),
];

function found(search: Partial<Search>) {
  const whole = { text: "", hardness: "any", order: "usual", ...search } as const;
  return searchOpenings(ENTRIES, whole, "en").map(({ title }) => title);
}

test.each([
  [9, "even", undefined],
  [10, "slight", "black"],
  [-20, "hard", "white"],
  [900, "severe", "black"],
])("a score of %i for White is %s", (score, grade, weaker) => {
  expect(hardnessOf({ score }, "white")).toEqual({ deficit: Math.abs(score), grade, weaker });
});

test.each([
  ["OCTO", ["Octopus"]],
  ["おくとぱす", ["Octopus"]],
  ["o' the", ["Will o’ the Wisp"]],
  ["２３ー１９　16-23", ["Black Widow"]],
  ["1-15", []],
  ["1. 11-15, 23-19 2.9-13", ["Will o’ the Wisp"]],
  ["9-13", ["Inferno", "Will o’ the Wisp"]],
])("a search for %s", (text, titles) => expect(found({ text })).toEqual(titles));

test("an opening of unknown hardness passes each filter, and is sorted last", () => {
  expect(found({ hardness: "white" })).toEqual(["Inferno", "Black Widow"]);
  expect(found({ order: "hardest" })).toEqual([
    "Octopus",
    "Black Widow",
    "Will o’ the Wisp",
    "Inferno",
  ]);
  expect(found({ order: "easiest" })).toEqual([
    "Will o’ the Wisp",
    "Black Widow",
    "Octopus",
    "Inferno",
  ]);
  expect(found({ order: "name" })).toEqual([
    "Black Widow",
    "Inferno",
    "Octopus",
    "Will o’ the Wisp",
  ]);
});

test("every variant has a list, and none that is empty", async () => {
  for (const variant of VARIANTS) {
    expect(listsOf(variant)).toContain("book");
    for (const list of listsOf(variant).filter((it) => it !== "book"))
      expect(await loadList(variant, list)).not.toEqual([]);
  }
});
