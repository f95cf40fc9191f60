import type { LinkedNode } from "../../model/records/tree";

/** Moves that follow each other, up to the next variation. The main line's depth is 0. */
export interface Paragraph {
  depth: number;
  moves: LinkedNode[];
}

/**
 * The moves in the order of a book: each variation comes after the move that it replaces. The list
 * is flat, so that no nesting in a link can exhaust the stack.
 */
export function paragraphsOf(root: LinkedNode): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  const waiting = [{ depth: 0, first: root.children[0] }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { depth } = next;
    const moves: LinkedNode[] = [];
    for (let at = next.first; at; at = at.children[0]) {
      moves.push(at);
      const siblings = at.parent?.children ?? [];
      if (siblings[0] !== at || siblings.length === 1) continue;
      waiting.push({ depth, first: at.children[0] });
      for (const first of siblings.slice(1).reverse()) waiting.push({ depth: depth + 1, first });
      break;
    }
    if (moves.length > 0) paragraphs.push({ depth, moves });
  }
  return paragraphs;
}
