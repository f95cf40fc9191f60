import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { initSync } from "../../generated/pdn";
import { decode } from "../records/decode";
import { chunksOfText } from "../records/text";
import { treeOf } from "../records/tree";
import { layoutOf, replay } from "../rules";
import { type Collection, MY_GAMES, nearestKept } from "./collection";
import { keepInMemory, readFile, writeFile } from "./parts";
import { queries } from "./queries";
import { Reading } from "./reading";
import type { Filter } from "./search";

initSync({ module: readFileSync("src/generated/pdn_bg.wasm") });

async function imported(id: string, text: string): Promise<Collection> {
  keepInMemory(id);
  const reading = new Reading(chunksOfText(text), undefined);
  while (!reading.done) {
    reading.step();
    await reading.store(id);
  }
  return { ...MY_GAMES, id, partsKey: id, games: reading.count, starts: reading.starts };
}

const played = (...moves: string[]) =>
  replay({ variant: "english", fen: layoutOf("english").start, moves });

const query = (collections: Collection[], filter: Filter = {}) =>
  ({ collections, filter, sort: "number", language: "en" }) as const;

async function reaching(collections: Collection[], ...moves: string[]) {
  const filter = { reaching: [[played(...moves).position]] };
  const { rows } = await queries.search(query(collections, filter), 0, 10);
  return rows.map(({ collection, number }) => collection + number);
}

test("games keep their numbers across batches, also when the last batch is full", async () => {
  const filler = "1. 11-15 1-0\n".repeat(4095);
  const games = await imported("a", `${filler}1. 9-13 0-1\n${filler}1. 9-13 22-18 1/2-1/2\n`);
  expect(games.games).toBe(8192);
  expect(await reaching([games], "9-13")).toEqual(["a4096", "a8192"]);
  expect((await queries.game(games, 8192))?.tree?.nodes).toHaveLength(3);
  for (const number of [0, 8193]) expect(await queries.game(games, number)).toBeUndefined();
  expect(await queries.explore(games, played().position)).toEqual({
    games: 8192,
    moves: [
      { move: "11-15", games: 8190, white: 0, draw: 0, black: 8190 },
      { move: "9-13", games: 2, white: 1, draw: 1, black: 0 },
    ],
  });
});

test("the player's version of a game is searched, counted and exported in its place", async () => {
  const games = await imported("b", '[White "Old"] 1. 11-15 * [White "Kept"] 1. 11-15 *');
  const tree = treeOf(played("9-14"), { White: "New" });
  await queries.setOwnVersions(games, [{ number: 1, tree, edited: true }]);
  expect(await reaching([games], "11-15")).toEqual(["b2"]);
  expect(await reaching([games], "9-14")).toEqual(["b1"]);
  const pdn = await queries.pdn(query([games]), () => true);
  expect(await pdn?.text()).toMatch(/^\[White "New"[^]*9-14[^]*"Kept"[^]*11-15/);
  await queries.setOwnVersions(games, []);
  expect(await reaching([games], "11-15")).toEqual(["b1", "b2"]);
});

test("removed games count nowhere, and duplicates are found across collections", async () => {
  const [one, other] = [await imported("c", "1. 11-15 * 1. 9-14 *"), await imported("d", "9-14 *")];
  const spare = await queries.numbers(query([one, other], { duplicates: "games" }), "spare");
  expect([...spare]).toEqual([["d", [1]]]);
  const rest = { ...one, removed: [2] };
  expect(await reaching([rest, other], "9-14")).toEqual(["d1"]);
  expect((await queries.explore(rest, played().position)).games).toBe(1);
  expect((await queries.numbers(query([rest, other], { duplicates: "moves" }), "rows")).size).toBe(
    0,
  );
  // Editing it, as from an old link, does not bring it back.
  await queries.setOwnVersions(rest, [
    { number: 2, tree: treeOf(played("9-14"), {}), edited: true },
  ]);
  expect(await reaching([rest], "9-14")).toEqual([]);
  expect((await queries.explore(rest, played().position)).games).toBe(1);
  expect(await (await queries.pdn(query([rest]), () => true))?.text()).not.toContain("9-14");
  expect([nearestKept(rest, 2, -1), nearestKept(rest, 2, 1)]).toEqual([1, undefined]);
});

test("an export keeps each game apart, with its variant and what could not be read", async () => {
  const games = await imported(
    "e",
    '[GameType "26"] 1. c3-d4 *\n\n[GameType "21"] 11-15 22-18 9-13 *\n\n[GameType "40"] 32-28 *\n\n[White "Anna"] 1. 32-28 *',
  );
  const text = (await (await queries.pdn(query([games]), () => true))?.text()) ?? "";
  expect(text).toContain("Not read: 9-13");
  const { rows } = await queries.search(query([await imported("f", text)]), 0, 10);
  expect(rows.map((row) => row.variant)).toEqual([
    "brazilian",
    "english",
    undefined,
    "international",
  ]);
});

test("a large file is UTF-8 even if a character lies across the end of a part", async () => {
  for (const line of ["あ", "あいう\n"]) {
    const file = new Blob(["{ ", line.repeat(5e6 / (3 * line.length)), "}"]);
    expect(await decode(file, undefined, "en")).toEqual({ text: file });
  }
});

test("a file that is kept in several pieces is read back whole, beside its games", async () => {
  const games = await imported("g", "1. 11-15 *");
  const text = "あいう".repeat(1e6);
  await writeFile("g", new Blob([text]));
  expect((await (await readFile("g")).text()) === text).toBe(true);
  expect(await reaching([games], "11-15")).toEqual(["g1"]);
});
