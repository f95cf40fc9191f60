import { expect, test } from "vitest";
import { addLine } from "../../model/records/lines";
import { changeNode, emptyTree, linkTree, ROOT, type Tree } from "../../model/records/tree";
import { moveNumber } from "../../model/records/words";
import { readPosition } from "../../model/rules";
import { chooseDiagrams, type DiagramChoice } from "./diagrams";
import { type Contents, typeset, type Word } from "./typeset";

function annotatedGame(): Tree {
  let tree = addLine(emptyTree("english"), ROOT, ["11-15", "23-19", "8-11", "22-17"], false).tree;
  tree = addLine(tree, 1, ["22-18", "15x22", "25x18"], false).tree;
  tree = addLine(tree, 6, ["26x17"], false).tree;
  tree = changeNode(tree, 1, { comment: "Usual." });
  return changeNode(tree, 5, { lead: "[%csl G18] Or" });
}

function wordText(word: Word): string {
  if (typeof word === "string") return word;
  if ("comment" in word) return word.comment;
  return (word.numbered ? moveNumber(word.move) : "") + word.move.node.move;
}

function printed(contents: Partial<Contents>): string[] {
  const all = { diagrams: new Set<number>(), comments: true, variations: true, ...contents };
  return typeset(linkTree(annotatedGame()).root, all).map((block) =>
    "words" in block
      ? `${block.kind}: ${block.words.map(wordText).join(" ")}`
      : `#${block.of.node.id}`,
  );
}

test("a move is numbered again after whatever interrupts its line", () => {
  expect(printed({ diagrams: new Set([3, 8]) })).toEqual([
    "main: 1.11-15",
    "comment: Usual.",
    "main: 1…23-19",
    "variation: Or 1…22-18 2.15x22 25x18 ( 2…26x17 )",
    "#8",
    "main: 2.8-11",
    "#3",
    "main: 2…22-17",
  ]);
  expect(printed({ comments: false, variations: false })).toEqual([
    "main: 1.11-15 23-19 2.8-11 22-17",
  ]);
});

function longGame(plies: number): Tree {
  const moves: string[] = [];
  for (let position = readPosition("international"); moves.length < plies;) {
    const route = position.routes[0]!;
    moves.push(route.text);
    position = readPosition("international", route.after);
  }
  return addLine(emptyTree("international"), ROOT, moves, false).tree;
}

const diagramsOf = (tree: Tree, choice: DiagramChoice) =>
  [...chooseDiagrams(tree, linkTree(tree), choice)].toSorted((a, b) => a - b);

test("diagrams are suggested before marked moves, at the end, and in long stretches", () => {
  const plain = longGame(50);
  expect(diagramsOf(plain, "suggested")).toEqual([20, 40, 50]);
  let tree = changeNode(plain, 13, { mark: "?" });
  tree = changeNode(tree, 14, { mark: "!" });
  tree = changeNode(tree, 30, { commands: "[%diagram]" });
  tree = changeNode(tree, 31, { commands: "[%csl G01]" });
  expect(diagramsOf(tree, "suggested")).toEqual([12, 30, 31, 50]);
  expect(diagramsOf(tree, "chosen")).toEqual([30, 31]);
  expect(diagramsOf(tree, "none")).toEqual([]);
});

test("a set position always has its diagram", () => {
  const { tree } = addLine(emptyTree("english", "B:W30:B1"), ROOT, ["1-5"], false);
  expect(diagramsOf(tree, "none")).toEqual([ROOT]);
});
