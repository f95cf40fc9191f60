import { expect, test } from "vitest";
import { loadLanguage } from "../../base/i18n";
import { treeOf } from "../../model/records/tree";
import type { ReviewedMove } from "../../model/review/reviewedMoves";
import { replay } from "../../model/rules";
import { annotated } from "./annotate";

test("a weakness goes into the analysis with its sentence, its line and the better one", async () => {
  await loadLanguage("en");
  const game = replay({ variant: "english", fen: "B:W21-32:B1-12", moves: ["9-13", "24-20"] });
  const replies = ["22-18", "6-9"];
  const reason = { kind: "concedes", motif: "held_man", line: replies, squares: ["13"] };
  const move = { ply: 1, color: "black", mark: "mistake", reason, replies, best: ["11-15"] };
  const nodes = (it: object) => annotated(treeOf(game, {}), game, [it as ReviewedMove]).tree.nodes;
  expect(
    nodes(move)
      .flatMap((node) => node.move ?? [])
      .toSorted(),
  ).toEqual(["9-13", "24-20", "11-15", ...replies].toSorted());
  expect(nodes(move).find((node) => node.move === "9-13")).toMatchObject({
    mark: "?",
    comment: expect.stringMatching(/^With best play after this move, Black’s man on 13 is held/),
  });
  expect(nodes({ ...move, provisional: true })).toHaveLength(3);
});
