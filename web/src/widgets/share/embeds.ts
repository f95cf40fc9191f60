// What each kind of embedded board has in its address.
import { t } from "../../base/i18n";
import { followPath } from "../../model/links/path";
import { MAX_LINKED_NODES } from "../../model/links/version";
import { writeTree } from "../../model/links/writeTree";
import { reader } from "../../model/records";
import { readShapes, withShapes } from "../../model/records/shapes";
import { emptyTree, lineTo, linkTree, ROOT, tagOf, type Tree } from "../../model/records/tree";
import { type Color, layoutOf, type Position, replay, type Variant } from "../../model/rules";
import type { Embed } from "./embedCode";

/** The first game of `pdn`. */
export async function treeOfPdn(pdn: string): Promise<Tree | undefined> {
  return (await reader.call((calls) => calls.read(pdn)))?.tree;
}

export function puzzleEmbed(variant: Variant, id: string): Embed {
  const title = t("embed-title-puzzle", { rules: t(`variant-${variant}-full`) });
  return { kind: "puzzle", title, fields: { variant, puzzle: id } };
}

/** The arrows and rings of the node `at`, if that is the position in view. */
function drawingsAt(tree: Tree, at: string, fen: string): string | undefined {
  const linked = followPath(linkTree(tree), at);
  if (replay(lineTo(tree, linked)).position.fen !== fen) return undefined;
  return withShapes(tree.variant, undefined, readShapes(tree.variant, linked.node.commands));
}

export async function positionEmbed(
  { variant, fen, turn }: Position,
  bottom: Color,
  tree: Tree | undefined,
  at: string,
): Promise<Embed> {
  const title = t("embed-title-position", { rules: t(`variant-${variant}-full`), color: turn });
  const commands = tree && drawingsAt(tree, at, fen);
  if (!commands) return { kind: "position", title, fields: { variant, fen, bottom } };
  const game = await writeTree({ ...emptyTree(variant, fen), nodes: [{ id: ROOT, commands }] });
  return { kind: "position", title, fields: { game, bottom } };
}

/** Returns undefined if the game is too long. */
export async function gameEmbed(tree: Tree, bottom: Color, at: string): Promise<Embed | undefined> {
  if (tree.nodes.length > MAX_LINKED_NODES) return undefined;
  const names = [tagOf(tree.tags, "White"), tagOf(tree.tags, "Black")].flatMap((it) => it ?? []);
  if (layoutOf(tree.variant).firstMover === "black") names.reverse();
  const what = t("embed-title-game", { rules: t(`variant-${tree.variant}-full`) });
  const title =
    names.length > 0 ? t("embed-title-players", { what, players: names.join(" – ") }) : what;
  return { kind: "game", title, fields: { game: await writeTree(tree), at, bottom } };
}
