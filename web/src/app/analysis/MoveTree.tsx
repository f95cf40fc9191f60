import { type ComponentChildren, Fragment, type VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../../base/i18n";
import { mainLineFrom, type LinkedNode } from "../../model/records/tree";
import { goTo } from "./commands";
import type { StudyView } from "./useStudyView";
import { describeEvent, describeScore, glyphs, moveNumber, nameMark } from "./words";

/** The pixels kept visible below the top of the current move, so that its comment shows. */
const BOTTOM_MARGIN_PX = 90;

function renderComment(text: string | undefined): ComponentChildren {
  return text && <span class="tree-comment">{text}</span>;
}

function renderLine(
  first: LinkedNode,
  unsaved: StudyView["unsaved"],
  onChoose: (linked: LinkedNode) => void,
): VNode[] {
  let interrupted = true;
  return mainLineFrom(first).map((linked) => {
    const { node, parent } = linked;
    const others = parent?.children[0] === linked ? parent.children.slice(1) : [];
    const numbered = interrupted || parent?.opens || Boolean(node.lead);
    interrupted = others.length > 0 || Boolean(node.comment ?? node.setup);
    return (
      <Fragment key={node.id}>
        {renderComment(node.lead)}
        <button
          type="button"
          class={unsaved.has(node.id) ? "unsaved" : undefined}
          data-node={node.id}
          title={nameMark(node)}
          // The arrow keys step through the moves, so they are left out of the tab order.
          tabindex={-1}
          onClick={() => onChoose(linked)}
        >
          {numbered && <span class="tree-number">{moveNumber(linked)} </span>}
          {node.move ?? t("analysis-setup")}
          {glyphs(node)}
        </button>
        {renderComment(node.comment)}
        {others.map((other) => (
          <div key={other.node.id} class="variation" role="group" aria-label={t("variation")}>
            {renderLine(other, unsaved, onChoose)}
          </div>
        ))}
      </Fragment>
    );
  });
}

/** Scrolls only the list. `scrollIntoView` would scroll the page as well. */
function scrollToMove(box: HTMLElement, move: HTMLElement | null): void {
  const { offsetTop: top = 0, offsetHeight: row = 1 } = move ?? {};
  // On a phone the list extends below the screen, so use only its visible height.
  const room = innerHeight - box.getBoundingClientRect().top;
  const visibleHeight = room > 0 ? Math.min(box.clientHeight, room) : box.clientHeight;
  const rowsAbove = Math.floor(Math.max(0, visibleHeight - BOTTOM_MARGIN_PX) / 2 / row);
  if (top < box.scrollTop || top > box.scrollTop + visibleHeight - BOTTOM_MARGIN_PX)
    box.scrollTop = top - rowsAbove * row;
}

/** The moves as a book prints them, with each variation indented under the move it replaces. */
export function MoveTree({ view }: { view: StudyView }): VNode {
  const { tree, root, current, unsaved } = view;
  const box = useRef<HTMLDivElement>(null);
  const latestView = useRef(view);
  latestView.current = view;
  // A tree can have thousands of moves, so it is memoized and a step only moves `aria-current`.
  const moves = useMemo(
    () =>
      root.children[0] &&
      renderLine(root.children[0], unsaved, (to) => goTo(to, latestView.current)),
    [root],
  );
  useLayoutEffect(() => {
    if (!box.current) return undefined;
    const move = box.current.querySelector<HTMLElement>(`[data-node="${current.node.id}"]`);
    move?.setAttribute("aria-current", "step");
    scrollToMove(box.current, move);
    if (box.current.contains(document.activeElement))
      (move ?? box.current).focus({ preventScroll: true });
    return () => move?.removeAttribute("aria-current");
  }, [current]);

  const event = describeEvent(tree.tags);
  return (
    <div ref={box} class="tree tab-body" role="group" aria-label={t("moves")} tabindex={0}>
      {event && <p class="tree-event">{event}</p>}
      {renderComment(root.node.comment)}
      {moves ?? <p class="empty">{t("analysis-no-moves")}</p>}
      {tree.result && <p class="tree-result">{describeScore(tree.result)}</p>}
    </div>
  );
}
