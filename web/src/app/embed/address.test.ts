import { deflateSync } from "node:zlib";
import { beforeAll, expect, test } from "vitest";
import { GAME, POSITION, PUZZLE } from "../../../e2e/support/embed";
import { loadLanguage } from "../../base/i18n";
import { readTree } from "../../model/links/readTree";
import { writeTree } from "../../model/links/writeTree";
import { emptyTree, linkTree } from "../../model/records/tree";
import { embedCode } from "../../widgets/share/embedCode";
import { type EmbeddedGame, readAddress } from "./address";
import { paragraphsOf } from "./paragraphs";

const readGame = async (text: string) => (await readAddress(text)) as EmbeddedGame;
const gameOf = (json: object) =>
  `game=${deflateSync(JSON.stringify({ variant: "english", ...json })).toString("base64url")}`;

beforeAll(() => loadLanguage("en"));

test("a position and a puzzle of version 1 are read", async () => {
  const { tree, bottom, siteUrl } = await readGame(POSITION);
  expect(tree).toEqual(emptyTree("international", "B:W27,K50:BK1,5"));
  expect(bottom).toBe("white");
  expect(siteUrl("0", "white")).toBe(
    "/en/analysis?variant=international&fen=B%3AW27%2CK50%3ABK1%2C5#bottom=white",
  );
  expect(await readAddress(PUZZLE)).toMatchObject({
    puzzle: { variant: "english", moves: ["9-14", "23-18", "14x23", "27x11"] },
  });
});

test("a game of version 1 is read, and one that is written reads the same", async () => {
  const { tree, at, bottom } = await readGame(GAME);
  expect({ at, bottom }).toEqual({ at: "1", bottom: "black" });
  expect(tree).toMatchObject({ variant: "russian", firstNumber: 1, result: "black" });
  expect(tree.tags).toContainEqual(["White", "山田"]);
  expect(tree.nodes).toEqual([
    { id: 0, comment: "A short game." },
    { id: 1, parent: 0, move: "c3-d4", comment: "中央へ", commands: "[%cal Gd4c5][%csl Re5]" },
    { id: 2, parent: 1, move: "b6-a5" },
    { id: 3, parent: 2, move: "d4-c5", mark: "?!" },
    { id: 4, parent: 3, move: "d6xb4" },
    { id: 5, parent: 4, move: "a3xc5" },
    { id: 6, parent: 1, move: "f6-e5", mark: "!", lead: "Or" },
    { id: 7, parent: 6, move: "d4xf6" },
    { id: 8, parent: 7, move: "g7xe5", nags: [10] },
  ]);
  expect((await readTree(await writeTree(tree))).tree).toEqual(tree);
  const paragraphs = paragraphsOf(linkTree(tree).root);
  expect(
    paragraphs.map(({ depth, moves }) => [depth, ...moves.map(({ node }) => node.id)]),
  ).toEqual([
    [0, 1, 2],
    [1, 6, 7, 8],
    [0, 3, 4, 5],
  ]);
});

test("a tree keeps its shape when its ids have gaps, and may set up a new position", async () => {
  const nodes = [
    { id: 0 },
    { id: 7, parent: 0, move: "11-15", clock: 0 },
    { id: 3, parent: 0, move: "9-14" },
    { id: 9, parent: 7, setup: "W:WK1:BK32" },
    { id: 4, parent: 9, move: "1-5" },
  ];
  const { tree, steps } = await readTree(await writeTree({ ...emptyTree("english"), nodes }));
  expect(tree.nodes.map(({ parent }) => parent)).toEqual([undefined, 0, 0, 1, 3]);
  expect(tree.nodes[1]?.clock).toBe(0);
  expect(steps.at(-1)?.fen).toBe("B:WK5:BK32");
});

test.each([
  ["", "names no position"],
  ["v=1&variant=russian", "names no position"],
  ["fen=W:W99:B1", "not a square"],
  [POSITION.replace("white", "whi"), "not a value"],
  [POSITION.replace("v=1", "v=2"), "later version"],
  [PUZZLE.slice(0, -2), "cut short"],
  [GAME.slice(0, 200), "cut short"],
  ["game=%%%", "cut short"],
  [gameOf({ variant: "unheard-of", nodes: [{}] }), "later version"],
  [gameOf({ nodes: [] }), "legal game"],
  [gameOf({ nodes: [{}, "11-19"] }), "legal game"],
  [gameOf({ nodes: [{}, {}] }), "legal game"],
  [gameOf({ nodes: [{}, { move: "11-15", parent: 1 }] }), "legal game"],
  [gameOf({ nodes: [{}, { setup: "nonsense" }] }), "legal game"],
  [gameOf({ nodes: [{ comment: 1 }] }), "legal game"],
  [
    gameOf({ nodes: [{}, ...Array<object>(10_000).fill({ move: "11-15", parent: 0 })] }),
    "legal game",
  ],
])("the address %# is refused with its reason", async (address, reason) => {
  await expect(readAddress(address)).rejects.toThrow(reason);
});

test("a player's name cannot leave the frame's title", () => {
  const code = embedCode("https://a.example", {
    kind: "game",
    title: '"><b>&',
    fields: { at: "", game: "x" },
  });
  expect(code).toContain('title="&quot;&gt;&lt;b&gt;&amp;"');
  expect(code).toContain('src="https://a.example/en/embed/#v=1&amp;game=x"');
});
