import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { Indexer, initSync, openGame, write } from "../../generated/pdn";
import { chunksOfText } from "./text";
import { replay, VARIANTS } from "../rules";
import { followPath, encodePath } from "../links/game";
import { addLine } from "./lines";
import { changeNode, emptyTree, lineTo, linkTree, promote, prune } from "./tree";
import type { LinkedNode, Tree } from "./tree";

vi.setConfig({ testTimeout: 60_000 });

initSync({ module: readFileSync("src/generated/pdn_bg.wasm") });

function read(text: string) {
  const { games } = new Indexer(chunksOfText(text)).read(1);
  const { tree, findings } = openGame(games[0]![1], 1);
  expect(findings).toEqual([]);
  return tree!;
}

/** A tree's content, without its ids. */
function shape({ node, number, turn, children }: LinkedNode): unknown {
  return [node.move, node.comment ?? "", number, turn, children.map(shape)];
}

test.each(VARIANTS)(
  "after any edits, a tree of %s is written and read back the same",
  (variant) => {
    let seed = 7;
    const pick = <T>(items: T[]) => items[(seed = (seed * 48271) % 2147483647) % items.length]!;
    const addRandomMove = (tree: Tree, linked: LinkedNode) => {
      const { routes } = replay(lineTo(tree, linked)).position;
      return addLine(tree, linked.node.id, routes.length ? [pick(routes).text] : [], false).tree;
    };
    const annotate = (tree: Tree, { node }: LinkedNode) =>
      changeNode(tree, node.id, { comment: `註${seed}` });
    const remove = (tree: Tree, { node, parent }: LinkedNode) =>
      parent?.parent ? prune(tree, node.id) : tree;
    let tree = emptyTree(variant);
    for (let step = 0; step < 200; step++) {
      const edit = pick([
        addRandomMove,
        addRandomMove,
        addRandomMove,
        addRandomMove,
        addRandomMove,
        addRandomMove,
        addRandomMove,
        promote,
        promote,
        annotate,
        remove,
      ]);
      const linked = pick([...linkTree(tree).byId.values()]);
      const reread = linkTree(read(write(tree)));
      expect(shape(reread.root)).toEqual(shape(linkTree(tree).root));
      expect(lineTo(tree, followPath(reread, encodePath(linked)))).toEqual(lineTo(tree, linked));
      tree = edit(tree, linked);
    }
    expect(write(tree)).toMatch(/\([^)]*\(/);
  },
);

test("play goes on from a position that is set in mid-game", () => {
  const tree = read('[GameType "20"] 12. 32-28 /FEN "W:W33:B19"/ 12. 33-28 19-23 *');
  const last = followPath(linkTree(tree), "9");
  expect(lineTo(tree, last)).toMatchObject({ fen: "W:W33:B19", moves: ["33-28", "19-23"] });
  expect(last).toMatchObject({ number: 13, turn: "white" });
});
