// Finds the stored study of a game that is opened again, so that the player's notes come with it.
import type { Opened } from "../../generated/pdn";
import { sameTree } from "../records/compare";
import { addLine, hasMoves, mainLine } from "../records/lines";
import { searchable } from "../records/search";
import { emptyTree, type Node, linkTree, ROOT, type Tree } from "../records/tree";
import { layoutOf, type Variant } from "../rules";
import { hasUserWork, isLegalTree, newId, newStudy, recentStudies, type Study } from "./study";

/** Enough to export the rest of a long annotated game, and too little to fill the storage. */
const MAX_UNREAD_LENGTH = 10_000;

/** A game's tree, and its number in its file if it is from one. */
export interface GameIdentity {
  tree?: Tree | undefined;
  /** The digest of the file. */
  file?: string | undefined;
  number?: number | undefined;
}

/** The moves of the main line, up to the first node that sets up a new position. */
function playedMoves(tree: Tree): string[] {
  const line = mainLine(tree);
  const end = line.findIndex(({ move }) => !move);
  return (end < 0 ? line : line.slice(0, end)).flatMap(({ move }) => move ?? []);
}

/**
 * Whether the study is an edit of `record`. Version 1 stored no original, so this compares tags and
 * moves.
 */
function isEditOf({ tree, origin }: Study, record: Tree, number: number | undefined): boolean {
  const head = ({ variant, fen, tags }: Tree): string => JSON.stringify([variant, fen, tags]);
  return (
    origin !== undefined &&
    origin.number === number &&
    head(tree) === head(record) &&
    searchable(record.tags) !== "" &&
    addLine(tree, ROOT, playedMoves(record), false).tree === tree
  );
}

/**
 * Within one file a game is known by its number, whatever the encoding. Elsewhere, such as in a
 * file that has since grown, it is known by its content.
 */
export function isStudyOf(study: Study, { tree, file, number }: GameIdentity): boolean {
  const { origin } = study;
  if (file !== undefined && origin?.file === file) {
    const sameRules = tree
      ? origin.readable && study.tree.variant === tree.variant
      : !origin.readable;
    return origin.number === number && sameRules;
  }
  // A bare position is a fresh start each time.
  if (!tree || (!hasMoves(tree) && file === undefined)) return false;
  const original = study.original ?? (study.edited ? undefined : study.tree);
  return original ? sameTree(original, tree) : isEditOf(study, tree, number);
}

/** The stored study of a game, with its id. One with the player's work comes first. */
export function findStudy(game: GameIdentity): [string, Study] | undefined {
  return recentStudies()
    .filter(([, study]) => isStudyOf(study, game))
    .toSorted(
      ([, a], [, b]) =>
        Number(b.edited) - Number(a.edited) || Number(hasUserWork(b)) - Number(hasUserWork(a)),
    )
    .find(([, study]) => isLegalTree(study.tree));
}

/**
 * `tags`, with each value that came unchanged from the record `before` taken from `after` instead.
 */
function rereadTags(tags: Tree["tags"], before: Tree, after: Tree): Tree["tags"] {
  const [oldTags, newTags] = [new Map(before.tags), new Map(after.tags)];
  return tags.map(([name, value]) => [
    name,
    value === oldTags.get(name) ? (newTags.get(name) ?? value) : value,
  ]);
}

/** Likewise for the comments of `nodes`. */
function rereadNodes(nodes: Node[], before: Tree, after: Tree): Node[] {
  return nodes.map((node) => {
    // The reader numbers its nodes in order, so an id is also an index.
    const [old, fresh] = [before.nodes[node.id], after.nodes[node.id]];
    if (!old || !fresh || fresh.move !== node.move) return node;
    const text = (part: "lead" | "comment"): string | undefined =>
      old[part] ? node[part]?.replace(old[part], () => fresh[part] ?? "") : node[part];
    return { ...node, lead: text("lead"), comment: text("comment") };
  });
}

/** Brings a study up to date with a new reading of its record, as in another encoding. */
function reread(study: Study, record: Tree): Study {
  const { original = record } = study;
  if (sameTree(original, record)) return { ...study, original };
  const moves = playedMoves(record);
  const readFurther = moves.length > playedMoves(original).length;
  const renamed = {
    ...study.tree,
    tags: rereadTags(study.tree.tags, original, record),
    nodes: rereadNodes(study.tree.nodes, original, record),
  };
  const { tree } = addLine(renamed, ROOT, readFurther ? moves : [], false);
  const undo = study.undo?.map(({ nodes, head, ...step }) => ({
    ...step,
    nodes: rereadNodes(nodes, original, record),
    head: head && { ...head, tags: rereadTags(head.tags, original, record) },
  }));
  // Undo steps refer to nodes by index, so they are invalid once the tree has grown.
  return { ...study, tree, original: record, undo: tree === renamed ? undo : undefined };
}

/**
 * The study to show for a parsed game, with its id. An unreadable game gets an empty board of
 * `variant`.
 */
export function studyFor(
  opened: Opened,
  variant: Variant,
  file?: { digest: string; name: string },
): [string, Study] {
  const { number, tree, assumed, findings, text } = opened;
  const unread = tree ? opened.unread : text.trim();
  const origin = {
    file: file?.digest,
    name: file?.name || undefined,
    number,
    findings,
    readable: tree !== undefined,
    text: assumed ? text : undefined,
    unread:
      unread && unread.length > MAX_UNREAD_LENGTH
        ? `${unread.slice(0, MAX_UNREAD_LENGTH)}…`
        : unread,
  };
  const [id, saved] = findStudy({ tree, file: file?.digest, number }) ?? [newId()];
  if (saved && hasUserWork(saved)) {
    // A game that is pasted alone stays filed under the file that it was annotated in.
    const study = file || !saved.origin ? { ...saved, origin } : saved;
    return [id, tree ? reread(study, tree) : study];
  }
  // The side at the bottom stays as the player left it.
  if (saved && tree && sameTree(saved.tree, tree)) return [id, { ...saved, origin, at: ROOT }];
  const study = newStudy(tree ?? emptyTree(variant), { origin });
  // A problem is seen from the side that is to solve it.
  const isProblem = tree && tree.fen !== layoutOf(tree.variant).start;
  return [id, isProblem ? { ...study, bottom: linkTree(tree).root.turn } : study];
}
