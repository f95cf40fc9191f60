import { expect, test } from "vitest";
import { setup } from "../player/setup";
import { FIRST_LANGUAGES } from "../../../build/locales";
import { layoutOf, readPosition, replay, type Variant, VARIANTS } from "../rules";
import { deckOf, withBallot } from "./ballots";
import { ballotOpening, indexOpenings, openingOf, OPENINGS } from "./names";

const indexes = await Promise.all(VARIANTS.map(indexOpenings));
const indexOf = (variant: Variant) => indexes[VARIANTS.indexOf(variant)]!;

function game(variant: Variant, moves: string[]) {
  return replay({ variant, fen: layoutOf(variant).start, moves });
}

function nameAfter(variant: Variant, moves: string, ply = Infinity) {
  return openingOf(indexOf(variant), game(variant, moves.split(" ")), ply)?.names["en"];
}

test("each opening is legal, has a position of its own, and is named in the first languages", () => {
  for (const opening of OPENINGS) {
    const variant = opening.variant as Variant;
    expect(openingOf(indexOf(variant), game(variant, opening.moves), Infinity)).toBe(opening);
    for (const language of FIRST_LANGUAGES)
      expect(opening.names[language], opening.moves.join()).toBeTruthy();
  }
});

test("a game keeps the last name that it passed through", () => {
  const moves = "11-15 23-19 8-11 22-17 4-8 17-13";
  expect([0, 1, 4, 5, 6].map((ply) => nameAfter("english", moves, ply))).toEqual([
    undefined,
    "Old Faithful",
    "Old Faithful",
    "Old Fourteenth",
    "Old Fourteenth",
  ]);
});

test("a transposition has the same name", () => {
  expect(nameAfter("english", "9-14 22-17 11-15 23-19 5-9")).toBe("Fife");
  expect(nameAfter("russian", "c3-b4 f6-g5 e3-f4")).toBe("Shmulyan Game");
});

test("a game that starts where a ballot ends has the ballot's name", async () => {
  const nameAt = async (...moves: string[]) =>
    (await ballotOpening("english", game("english", moves).position.fen))?.names["en"];
  expect(await nameAt("11-15", "23-18", "8-11")).toBe("Cross");
  expect(await nameAt()).toBeUndefined();
});

test("Russian names stay out of Brazilian games", () => {
  expect(nameAfter("brazilian", "g3-h4 b6-a5")).toBeUndefined();
});

test.each([
  ["2", 43],
  ["3", 156],
] as const)("the %s-move deck is %i legal openings", (ballot, size) => {
  const deck = deckOf(ballot);
  expect(new Set(deck.map(String)).size).toBe(size);
  for (const moves of deck) expect(game("english", moves).routes).toHaveLength(Number(ballot));
});

test("online, whoever chose Black gets Black although a ballot leaves White to move", () => {
  const [chosen, fen] = withBallot({ ...setup.value, ballot: "3", side: "first" }, undefined);
  expect([chosen.side, readPosition("english", fen).turn]).toEqual(["second", "white"]);
  const russian = { ...setup.value, variant: "russian", ballot: "3" } as const;
  expect(withBallot(russian, undefined)).toEqual([russian, undefined]);
});
