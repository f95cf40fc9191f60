// Display text for a record's moves and tags.
import { t } from "../../base/i18n";
import { type Color, layoutOf, opponent, type Variant } from "../rules";
import { withoutCommands } from "./commands";
import { type LinkedNode, type Node, type Score, tagOf, type Tree } from "./tree";

/** The marks that can be given to a move, in the order of their `$n`, each with its message. */
export const MARKS = {
  "!": "mark-good",
  "?": "review-mark-mistake",
  "!!": "mark-brilliant",
  "??": "review-mark-blunder",
  "!?": "mark-interesting",
  "?!": "review-mark-inaccuracy",
} as const;

/** The signs of `$1` to `$19`. */
const GLYPHS = [...Object.keys(MARKS), ..."□ □ ?? = = = ∞ ⩲ ⩱ ± ∓ +− −+".split(" ")];

export function glyphs({ mark = "", nags = [] }: Node): string {
  return mark + nags.map((nag) => ` ${GLYPHS[nag - 1] ?? `$${nag}`}`).join("");
}

/** A mark's name, for screen readers, which skip `!` and `?`. */
export function nameMark({ mark, nags = [] }: Node): string | undefined {
  const id = Object.entries(MARKS).find(
    ([sign]) => sign === (mark || GLYPHS[(nags[0] ?? 0) - 1]),
  )?.[1];
  return id && t(id);
}

/** `12.` or `12…`. Empty for the root and for a position setup. */
export function moveNumber({ node, parent }: LinkedNode): string {
  return parent && node.move ? `${parent.number}${parent.opens ? "." : "…"}` : "";
}

/**
 * Whether a move in a list has its number before it. `follows` says that the move before it is
 * right there, with no comment, variation or diagram between the two.
 */
export function showsNumber({ parent }: LinkedNode, follows: boolean): boolean {
  return !follows || !parent?.node.move || parent.opens;
}

/** Whether a comment parts a move from the one before it. */
export function followsComment({ node, parent }: LinkedNode): boolean {
  return Boolean(parent?.node.comment || withoutCommands(node.lead));
}

export function nameNode(linked: LinkedNode): string {
  if (!linked.parent) return t("review-start");
  return linked.node.move ? `${moveNumber(linked)} ${linked.node.move}` : t("analysis-setup");
}

function playerTag(tags: Tree["tags"], color: Color): string | undefined {
  return tagOf(tags, color === "white" ? "White" : "Black");
}

export function playerName(tags: Tree["tags"], color: Color): string {
  return playerTag(tags, color) ?? t("color", { color });
}

/** The players that are named, as books list them: whoever moves first in `variant` comes first. */
export function playersOf(tags: Tree["tags"], variant: Variant): { color: Color; name: string }[] {
  const { firstMover } = layoutOf(variant);
  return [firstMover, opponent(firstMover)].flatMap((color) => {
    const name = playerTag(tags, color);
    return name ? [{ color, name }] : [];
  });
}

export function describeScore(score: Score): string {
  return score === "draw" ? t("result-draw") : t("result-winner", { color: score });
}

export function describeEvent(tags: Tree["tags"]): string {
  return ["Event", "Date"].flatMap((name) => tagOf(tags, name) ?? []).join(" · ");
}

/** The players, or else the event, or else how the game begins. */
export function describeStudy({ tags, nodes, fen, variant }: Tree): string {
  const players = playersOf(tags, variant)
    .map(({ name }) => name)
    .join(" – ");
  const moves = nodes.slice(0, 7).flatMap((node) => node.move ?? []);
  return players || describeEvent(tags) || moves.join(" ") || fen;
}
