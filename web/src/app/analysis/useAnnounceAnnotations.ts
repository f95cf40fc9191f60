import { useEffect, useRef } from "preact/hooks";
import { describeShapes } from "../../widgets/shapes/words";
import type { Shape } from "../../model/records/shapes";
import { list } from "../../widgets/board/words";
import { t } from "../../base/i18n";
import type { LinkedNode } from "../../model/records/tree";
import { announce } from "../../base/ui/announce";
import { nameMark } from "../../model/records/words";

/** Tells screen readers a move's mark, comment, drawings and alternatives, after the move itself. */
export function useAnnounceAnnotations({ node, parent }: LinkedNode, shapes: Shape[]): void {
  const said = useRef(node.id);
  useEffect(() => {
    if (said.current === node.id) return;
    said.current = node.id;
    const others = parent?.children.flatMap((it) => (it.node === node ? [] : (it.node.move ?? [])));
    const moves = others && list(others);
    const remarks = [
      nameMark(node),
      node.comment,
      describeShapes(shapes),
      moves && t("analysis-said-others", { moves }),
    ];
    for (const remark of remarks) if (remark) announce(remark);
  }, [node.id]);
}
