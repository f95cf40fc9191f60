import { expect, test } from "vitest";
import { addLine, deleteLine, mainLine, promoteLine } from "./lines";
import { changeNode, emptyTree, linkTree, ROOT, type Tree } from "./tree";

const GAME = addLine(emptyTree("english"), ROOT, ["11-15", "23-19"], false).tree;
const tried = addLine(GAME, 2, ["8-11", "22-17"], true);

const played = (tree: Tree) => mainLine(tree).map(({ move }) => move);
const nodeOf = (tree: Tree, id: number | undefined) => linkTree(tree).byId.get(id!)!;

test("moves after the end of a complete game are one variation, which repeats its last move", () => {
  expect(played(tried.tree)).toEqual(["11-15", "23-19"]);
  expect(nodeOf(tried.tree, tried.ids[0]).parent!.node).toMatchObject({ move: "23-19", parent: 1 });
  expect(addLine(tried.tree, ROOT, ["11-15", "23-19", "8-11"], true).tree).toBe(tried.tree);
  const other = addLine(tried.tree, 2, ["9-14"], true).tree;
  expect(other.nodes.filter(({ move }) => move === "23-19")).toHaveLength(2);
});

test("promoting them makes the game longer, and keeps the notes on both copies of the move", () => {
  const noted = changeNode(changeNode(tried.tree, 2, { comment: "A" }), 3, { comment: "B" });
  const [tree, at] = promoteLine(noted, nodeOf(noted, tried.ids[1]));
  expect(played(tree)).toEqual(["11-15", "23-19", "8-11", "22-17"]);
  expect([tree.nodes.length, at, tree.nodes[2]!.comment]).toEqual([5, tried.ids[1], "A B"]);
});

test("deleting them leaves the game as it was, and deleting its last move takes them along", () => {
  expect(deleteLine(tried.tree, nodeOf(tried.tree, tried.ids[0]))).toEqual([GAME, 2]);
  expect(deleteLine(tried.tree, nodeOf(tried.tree, 2))[0].nodes).toEqual(GAME.nodes.slice(0, 2));
});
