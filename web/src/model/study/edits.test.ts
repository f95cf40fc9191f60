import { expect, test, vi } from "vitest";
import { sameTree } from "../records/compare";
import { addLine, deleteLine, mainLine, promoteLine } from "../records/lines";
import { changeNode, emptyTree, lineTo, linkTree, ROOT, setTag, type Tree } from "../records/tree";
import { replay } from "../rules";
import { applyEdit, isComplete, undoLast } from "./edits";
import { newStudy, type Study } from "./study";

vi.setConfig({ testTimeout: 60_000 });

const RECORD = addLine(emptyTree("english"), ROOT, ["11-15", "23-19", "8-11"], false).tree;

const reloaded = (study: Study): Study => JSON.parse(JSON.stringify(study));

function play(study: Study, move: string) {
  const { tree, ids } = addLine(study.tree, study.at, [move], isComplete(study));
  return applyEdit(study, { tree, at: ids[0]! });
}

test("any run of edits is undone step by step, across reloads, back to an unedited record", () => {
  let seed = 11;
  const pick = <T>(items: T[]) => items[(seed = (seed * 48271) % 2147483647) % items.length]!;
  let study = newStudy(RECORD);
  const trees: Tree[] = [];
  while (trees.length < 90) {
    const { tree } = study;
    const linked = pick([...linkTree(tree).byId.values()]);
    const grow = () => {
      const moves = replay(lineTo(tree, linked)).position.routes.map(({ text }) => text);
      return addLine(tree, linked.node.id, [pick(moves)], isComplete(study)).tree;
    };
    const next = pick([
      ...Array<typeof grow>(5).fill(grow),
      () => promoteLine(tree, linked)[0],
      () => deleteLine(tree, linked)[0],
      () => changeNode(tree, linked.node.id, { comment: `${seed}` }),
      () => setTag(tree, "Event", `${seed}`),
      (): Tree => ({ ...tree, result: tree.result ? undefined : "draw" }),
    ])();
    if (next === tree) continue;
    trees.push(tree);
    study = reloaded(applyEdit(study, { tree: next, at: ROOT }));
  }
  for (const tree of trees.toReversed()) {
    study = reloaded(undoLast(study));
    expect(sameTree(study.tree, tree)).toBe(true);
  }
  expect(study).toMatchObject({ edited: false, undo: [] });
  expect(isComplete(study)).toBe(true);
});

test("a game that the player enters grows, even with a result given first, until it is completed", () => {
  const blank = newStudy(emptyTree("english"));
  const scored = applyEdit(blank, { tree: { ...blank.tree, result: "draw" }, at: ROOT });
  const entered = ["11-15", "23-19"].reduce(play, scored);
  expect(mainLine(entered.tree)).toHaveLength(2);
  const complete = applyEdit(entered, { tree: { ...entered.tree }, at: 2, completes: true });
  expect(mainLine(play(complete, "8-11").tree)).toHaveLength(2);
  expect(mainLine(play(undoLast(complete), "8-11").tree)).toHaveLength(3);
});

test("a history that does not fit its tree is dropped, and the tree stays", () => {
  const undo = [{ start: 1, count: 1, nodes: [], at: ROOT }];
  expect(undoLast(newStudy(RECORD, { undo }))).toMatchObject({ tree: RECORD, undo: undefined });
});
