import { type ComponentChildren, Fragment, type VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../../base/i18n";
import { sequel, type Spot } from "../../model/records/tree";
import { goTo } from "./commands";
import type { View } from "./view";
import { describeOccasion, describeScore, glyphs, moveNumber, nameMark } from "./words";

/** The pixels that are kept in view from the current move down, for its comment. */
const LOOK_AHEAD = 90;

function remark(text: string | undefined): ComponentChildren {
  return text && <span class="tree-comment">{text}</span>;
}

function line(first: Spot, unsaved: View["unsaved"], onChoose: (spot: Spot) => void): VNode[] {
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
          class={unsaved.has(node.id) ? "unsaved" : undefined}
          data-node={node.id}
          title={nameMark(node)}
          // The arrow keys lead from move to move, so the Tab key need not.
          tabindex={-1}
          onClick={() => onChoose(spot)}
        >
          {numbered && <span class="tree-number">{moveNumber(spot)} </span>}
          {node.move ?? t("analysis-setup")}
          {glyphs(node)}
        </button>
        {remark(node.comment)}
        {others.map((other) => (
          <div key={other.node.id} class="variation" role="group" aria-label={t("variation")}>
            {line(other, unsaved, onChoose)}
          </div>
        ))}
      </Fragment>
    );
  });
}

/** Not scrollIntoView, which would move the page as well. */
function reveal(box: HTMLElement, move: HTMLElement | null): void {
  const { offsetTop: top = 0, offsetHeight: row = 1 } = move ?? {};
  // On a phone, only the top of the box is on the screen together with the board, if any of it is.
  const room = innerHeight - box.getBoundingClientRect().top;
  const seen = room > 0 ? Math.min(box.clientHeight, room) : box.clientHeight;
  const rowsAbove = Math.floor(Math.max(0, seen - LOOK_AHEAD) / 2 / row);
  if (top < box.scrollTop || top > box.scrollTop + seen - LOOK_AHEAD)
    box.scrollTop = top - rowsAbove * row;
}

/** The moves as a book prints them, with each variation set in under the move that it replaces. */
export function MoveTree({ view }: { view: View }): VNode {
  const { tree, root, spot, unsaved } = view;
  const box = useRef<HTMLDivElement>(null);
  const current = useRef(view);
  current.current = view;
  // A tree can have thousands of moves, so a step through it only moves `aria-current`.
  const moves = useMemo(
    () => root.children[0] && line(root.children[0], unsaved, (to) => goTo(to, current.current)),
    [root],
  );
  useLayoutEffect(() => {
    if (!box.current) return undefined;
    const move = box.current.querySelector<HTMLElement>(`[data-node="${spot.node.id}"]`);
    move?.setAttribute("aria-current", "step");
    reveal(box.current, move);
    if (box.current.contains(document.activeElement))
      (move ?? box.current).focus({ preventScroll: true });
    return () => move?.removeAttribute("aria-current");
  }, [spot]);

  const occasion = describeOccasion(tree.tags);
  return (
    <div ref={box} class="tree tab-body" role="group" aria-label={t("moves")} tabindex={0}>
      {occasion && <p class="tree-occasion">{occasion}</p>}
      {remark(root.node.comment)}
      {moves ?? <p class="empty">{t("analysis-no-moves")}</p>}
      {tree.result && <p class="tree-result">{describeScore(tree.result)}</p>}
    </div>
  );
}
