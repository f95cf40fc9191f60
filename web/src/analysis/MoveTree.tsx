import { type ComponentChildren, Fragment, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { sequel, type Spot } from "../records/tree";
import { goTo } from "./commands";
import { describeOccasion, describeScore, glyphs, moveNumber, nameMark } from "./words";
import type { View } from "./view";

/** The pixels that are kept in view from the current move down, for its comment. */
const LOOK_AHEAD = 90;

/** The moves as a book prints them, with each variation set in under the move that it replaces. */
export function MoveTree({ view: { tree, root, spot: current } }: { view: View }): VNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!box.current) return;
    const { scrollTop, clientHeight } = box.current;
    const move = box.current.querySelector<HTMLElement>("[aria-current]");
    const top = move?.offsetTop ?? 0;
    // On a phone, only the top of the box is on the screen together with the board.
    const seen = Math.min(clientHeight, innerHeight - box.current.getBoundingClientRect().top);
    // Not scrollIntoView, which would move the page as well.
    if (top < scrollTop || top > scrollTop + seen - LOOK_AHEAD)
      box.current.scrollTop = top - Math.max(0, seen - LOOK_AHEAD) / 2;
    if (box.current.contains(document.activeElement))
      (move ?? box.current).focus({ preventScroll: true });
  }, [current.node.id, tree.nodes.length]);

  const remark = (text: string | undefined): ComponentChildren =>
    text && <span class="tree-comment">{text}</span>;
  const line = (first: Spot): VNode[] => {
    let broken = true;
    return sequel(first).map((spot) => {
      const { node, parent } = spot;
      const others = parent?.children[0] === spot ? parent.children.slice(1) : [];
      const numbered = broken || parent?.opens || Boolean(node.lead);
      broken = others.length > 0 || Boolean(node.comment ?? node.setup);
      return (
        <Fragment key={node.id}>
          {remark(node.lead)}
          <button
            type="button"
            aria-current={spot === current ? "step" : undefined}
            title={nameMark(node)}
            // The arrow keys lead from move to move, so the Tab key need not.
            tabindex={-1}
            onClick={() => goTo(spot, current)}
          >
            {numbered && <span class="tree-number">{moveNumber(spot)} </span>}
            {node.move ?? t("analysis-setup")}
            {glyphs(node)}
          </button>
          {remark(node.comment)}
          {others.map((other) => (
            <div key={other.node.id} class="variation" role="group" aria-label={t("variation")}>
              {line(other)}
            </div>
          ))}
        </Fragment>
      );
    });
  };

  const [first] = root.children;
  const occasion = describeOccasion(tree.tags);
  return (
    <div ref={box} class="tree tab-body" role="group" aria-label={t("moves")} tabindex={0}>
      {occasion && <p class="tree-occasion">{occasion}</p>}
      {remark(root.node.comment)}
      {first ? line(first) : <p class="empty">{t("analysis-no-moves")}</p>}
      {tree.result && <p class="tree-result">{describeScore(tree.result)}</p>}
    </div>
  );
}
