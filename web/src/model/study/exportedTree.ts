// Prepares a study for export as PDN.
import { t } from "../../base/i18n";
import { mainLine } from "../records/lines";
import { changeNode, ROOT, type Tree } from "../records/tree";
import type { Study } from "./study";
import { describeFinding } from "../records/findings";

/** If the game was only partly read, adds a final comment with the errors and the unread text. */
export function exportedTree({ tree, origin, original = tree }: Study): Tree {
  const faults = origin?.findings.filter(({ fault }) => fault) ?? [];
  const line = mainLine(tree);
  // The player has entered the rest of the game, so nothing is missing any more.
  const repaired = origin?.readable && line.length > mainLine(original).length;
  if (faults.length === 0 || repaired) return tree;
  const last = line.at(-1) ?? tree.nodes[0];
  const unread = origin?.unread && t("analysis-export-unread", { text: origin.unread.trim() });
  const note = [last?.comment, t("analysis-export-fault"), ...faults.map(describeFinding), unread];
  return changeNode(tree, last?.id ?? ROOT, { comment: note.filter(Boolean).join(" ") });
}
