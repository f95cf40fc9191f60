// Lays a game out as a book does. The main line is broken by its comments, each variation is a
// paragraph, and a variation within a variation is in parentheses.
import { withoutCommands } from "../../model/records/commands";
import { type LinkedNode, mainLineFrom } from "../../model/records/tree";
import { showsNumber } from "../../model/records/words";

export type Word = { move: LinkedNode; numbered: boolean } | { comment: string } | "(" | ")";

export interface Paragraph {
  kind: "main" | "comment" | "variation";
  words: Word[];
}

export type Block = Paragraph | { kind: "diagram"; of: LinkedNode; inVariation: boolean };

export interface Contents {
  /** The ids of the nodes that have a diagram. */
  diagrams: ReadonlySet<number>;
  comments: boolean;
  variations: boolean;
}

export function typeset(root: LinkedNode, { diagrams, comments, variations }: Contents): Block[] {
  const blocks: Block[] = [];
  /** The paragraph that is being filled. */
  let open: Paragraph | undefined;
  const put = (kind: Paragraph["kind"], word: Word): void => {
    if (open?.kind !== kind) blocks.push((open = { kind, words: [] }));
    open.words.push(word);
  };
  const putComment = (text: string | undefined, depth: number): void => {
    const comment = comments && text?.trim();
    if (comment) put(depth === 0 ? "comment" : "variation", { comment });
  };
  const putDiagram = (of: LinkedNode, depth: number): void => {
    if (!diagrams.has(of.node.id)) return;
    blocks.push({ kind: "diagram", of, inVariation: depth > 0 });
    open = undefined;
  };
  const putVariation = (first: LinkedNode, depth: number): void => {
    if (depth === 1) open = undefined;
    else put("variation", "(");
    putLine(first, depth);
    // The parenthesis does not stand alone under a diagram that ends the variation.
    if (depth > 1) blocks.findLast((block) => "words" in block)?.words.push(")");
  };
  const putLine = (first: LinkedNode, depth: number): void => {
    const kind = depth === 0 ? "main" : "variation";
    for (const move of mainLineFrom(first)) {
      const { node, parent } = move;
      putComment(withoutCommands(node.lead), depth);
      const previous = open?.kind === kind ? open.words.at(-1) : undefined;
      const follows =
        typeof previous === "object" && "move" in previous && previous.move === parent;
      put(kind, { move, numbered: showsNumber(move, follows) });
      putDiagram(move, depth);
      putComment(node.comment, depth);
      const others = variations && parent?.children[0] === move ? parent.children.slice(1) : [];
      for (const other of others) putVariation(other, depth + 1);
    }
  };
  putDiagram(root, 0);
  putComment(root.node.comment, 0);
  if (root.children[0]) putLine(root.children[0], 0);
  return blocks;
}
