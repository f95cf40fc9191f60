import { expect, test } from "vitest";
import { layoutOf, VARIANTS } from "../rules";
import { commandsIn, wantsDiagram, withDiagram, withoutCommands } from "./commands";
import { addLine, deleteLine, promoteLine } from "./lines";
import { readShapes, type Shape, toggleShape, withShapes } from "./shapes";
import { changeNode, emptyTree, linkTree, ROOT } from "./tree";

const brief = (shapes: Shape[]) => shapes.map(({ brush, from, to }) => `${brush} ${from} ${to}`);

test("lidraughts' two digits are read in every variant, and so are looser forms", () => {
  expect(brief(readShapes("international", "[%csl G05,R50][%cal B3228, Y0106]"))).toEqual([
    "green 5 5",
    "red 50 50",
    "blue 32 28",
    "yellow 1 6",
  ]);
  expect(brief(readShapes("english", "[%csl g5] [%cal\nR9-14 B22x15]"))).toEqual([
    "green 5 5",
    "red 9 14",
    "blue 22 15",
  ]);
  expect(brief(readShapes("russian", "[%cal G2218,Ra1h8,Bb6-a5] [%csl Yc3,G01]"))).toEqual([
    "green c3 d4",
    "red a1 h8",
    "blue b6 a5",
    "yellow c3 c3",
    "green b8 b8",
  ]);
});

test.each(VARIANTS)("every square of %s is written as two digits and read back", (variant) => {
  const names = layoutOf(variant).squares.map(({ name }) => name);
  const shapes = names.map((to): Shape => ({ brush: "red", from: names[0]!, to }));
  const commands = withShapes(variant, undefined, shapes);
  expect(commands).toMatch(/^\[%csl R\d\d\] \[%cal R\d{4}(,R\d{4})+\]$/);
  expect(readShapes(variant, commands)).toEqual(shapes);
});

test("what cannot be read outlives drawing and clearing", () => {
  const commands = "[%clk 0:04:58] [%cal G1115,O0914,G105,G3350] [%csl Ra2,G00,G]";
  const unread = "[%clk 0:04:58] [%cal O0914,G105,G3350] [%csl Ra2,G00,G]";
  expect(brief(readShapes("english", commands))).toEqual(["green 11 15"]);
  expect(withShapes("english", commands, [{ brush: "blue", from: "9", to: "9" }])).toBe(
    `[%csl B09] ${unread}`,
  );
  expect(withShapes("english", commands, [])).toBe(unread);
  expect(withShapes("english", "[%csl G01]", [])).toBeUndefined();
});

test("the same shape again is removed, and another brush recolours it", () => {
  const arrow: Shape = { brush: "green", from: "11", to: "15" };
  expect(toggleShape([arrow], { ...arrow })).toEqual([]);
  expect(brief(toggleShape([arrow], { ...arrow, brush: "red" }))).toEqual(["red 11 15"]);
  expect(toggleShape([arrow], { ...arrow, from: "15", to: "11" })).toHaveLength(2);
});

test("commands are parted from prose, which keeps its spaces and brackets", () => {
  const text = "[%cal G1115] Or [see above] [%open ";
  expect(commandsIn(text)).toEqual(["[%cal G1115]"]);
  expect(withoutCommands(text)).toBe("Or [see above] [%open ");
  const commands = withDiagram("[%clk 1]", true);
  expect(wantsDiagram({ id: 1, commands })).toBe(true);
  expect(withDiagram(commands, false)).toBe("[%clk 1]");
});

test("drawings on the repeat of a game's last move are not lost with the repeat", () => {
  const game = addLine(emptyTree("english"), ROOT, ["11-15"], false).tree;
  const { tree: tried, ids } = addLine(game, 1, ["23-19"], true);
  const tree = changeNode(tried, 2, { commands: "[%csl G15]" });
  const linked = linkTree(tree).byId.get(ids[0]!)!;
  expect(promoteLine(tree, linked)[0].nodes[1]?.commands).toBe("[%csl G15]");
  expect(deleteLine(tree, linked)[0].nodes[2]?.commands).toBe("[%csl G15]");
});
