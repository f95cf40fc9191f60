// Chooses the positions of a game that are printed as diagrams.
import { wantsDiagram } from "../../model/records/commands";
import { readShapes } from "../../model/records/shapes";
import {
  type LinkedNode,
  type LinkedTree,
  mainLineFrom,
  type Tree,
} from "../../model/records/tree";
import { layoutOf } from "../../model/rules";

export const DIAGRAM_CHOICES = ["suggested", "chosen", "none"] as const;

export type DiagramChoice = (typeof DIAGRAM_CHOICES)[number];

/** A suggested diagram is at least this many plies from any other. */
const LEAST_GAP = 8;

/** Where nothing stands out, there is a diagram after about this many plies. */
const USUAL_GAP = 20;

/** Whether the next move has a mark or an alternative, which a reader will want to think about. */
function isTurningPoint({ children }: LinkedNode): boolean {
  const { mark, nags } = children[0]?.node ?? {};
  return children.length > 1 || Boolean(mark) || Boolean(nags?.some((nag) => nag <= 6));
}

function suggest(line: LinkedNode[], chosen: Set<number>): number[] {
  // The first position is either the usual one or has a diagram already.
  const shown = line.map(({ node }, ply) => ply === 0 || chosen.has(node.id));
  const addIfClear = (ply: number, gap: number): void => {
    shown[ply] ||= !shown.slice(Math.max(0, ply - gap + 1), ply + gap).includes(true);
  };
  line.forEach((linked, ply) => isTurningPoint(linked) && addIfClear(ply, LEAST_GAP));
  addIfClear(line.length - 1, chosen.size > 0 ? LEAST_GAP / 2 : 1);
  for (let ply = USUAL_GAP; ply < line.length; ply++)
    if (!shown.slice(ply - USUAL_GAP + 1, ply).includes(true)) addIfClear(ply, LEAST_GAP);
  return line.filter((_, ply) => ply > 0 && shown[ply]).map(({ node }) => node.id);
}

/** The ids of the nodes whose positions are shown. */
export function chooseDiagrams(
  { variant, fen }: Tree,
  { root, byId }: LinkedTree,
  choice: DiagramChoice,
): Set<number> {
  const chosen = new Set<number>();
  // The moves from a set position cannot be followed without its diagram.
  if (fen !== layoutOf(variant).start || root.children.length === 0) chosen.add(root.node.id);
  for (const [id, { node }] of byId) {
    const asked =
      choice !== "none" && (wantsDiagram(node) || readShapes(variant, node.commands).length > 0);
    if (asked || node.setup) chosen.add(id);
  }
  return choice === "suggested"
    ? new Set([...chosen, ...suggest(mainLineFrom(root), chosen)])
    : chosen;
}
