import { type ComponentChildren, Fragment, type VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../../base/i18n";
import { useStages } from "../../base/ui/stages";
import { onResize } from "../../base/ui/onResize";
import { classes } from "../../base/ui/classes";
import { wantsDiagram, withoutCommands } from "../../model/records/commands";
import { readShapes } from "../../model/records/shapes";
import { mainLineFrom, type LinkedNode } from "../../model/records/tree";
import { goTo } from "./commands";
import type { StudyView } from "./useStudyView";
import {
  describeEvent,
  describeScore,
  glyphs,
  followsComment,
  moveNumber,
  showsNumber,
  nameMark,
} from "../../model/records/words";

/** A long game is added in parts of at least this many moves, and in no more than this many parts. */
const MOVES_PER_STAGE = 30;
const MAX_STAGES = 8;

function renderComment(text: string | undefined): ComponentChildren {
  return text && <span class="tree-comment">{text}</span>;
}

function renderLine(
  first: LinkedNode,
  view: StudyView,
  onChoose: (linked: LinkedNode) => void,
): VNode[] {
  const { tree, unsaved } = view;
  let interrupted = true;
  return mainLineFrom(first).map((linked) => {
    const { node, parent } = linked;
    const others = parent?.children[0] === linked ? parent.children.slice(1) : [];
    const numbered = showsNumber(linked, !interrupted && !followsComment(linked));
    interrupted = others.length > 0;
    const look = classes(
      unsaved.has(node.id) && "unsaved",
      readShapes(tree.variant, node.commands).length > 0 && "has-shapes",
      wantsDiagram(node) && "has-diagram",
    );
    return (
      <Fragment key={node.id}>
        {renderComment(withoutCommands(node.lead))}
        <button
          type="button"
          class={look || undefined}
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
            {renderLine(other, view, onChoose)}
          </div>
        ))}
      </Fragment>
    );
  });
}

/**
 * Keeps the move in the upper two thirds of the list, so that its comment shows. `scrollIntoView`
 * would scroll the panel as well.
 */
function scrollToMove(box: HTMLElement, move: HTMLElement | null): void {
  const { offsetTop: top = 0, offsetHeight: row = 1 } = move ?? {};
  const room = (2 / 3) * box.clientHeight;
  if (top < box.scrollTop || top + row > box.scrollTop + room)
    box.scrollTop = top - Math.floor(room / 2 / row) * row;
}

/** The moves as a book prints them, with each variation indented under the move it replaces. */
export function MoveTree({ view }: { view: StudyView }): VNode {
  const { tree, root, current } = view;
  const box = useRef<HTMLDivElement>(null);
  const latestView = useRef(view);
  latestView.current = view;
  // A tree can have thousands of moves, so it is memoized and a step only moves `aria-current`.
  const moves = useMemo(
    () =>
      root.children[0] && renderLine(root.children[0], view, (to) => goTo(to, latestView.current)),
    [root],
  );
  const count = moves?.length ?? 0;
  const perStage = Math.max(MOVES_PER_STAGE, Math.ceil(count / MAX_STAGES));
  const stage = useStages(Math.ceil(count / perStage) - 1);
  const complete = stage === Infinity;
  const shown = useMemo(
    () => moves && <>{moves.slice(0, (stage + 1) * perStage)}</>,
    [moves, stage],
  );
  useLayoutEffect(() => {
    const list = box.current;
    if (!list || !complete) return undefined;
    const move = list.querySelector<HTMLElement>(`[data-node="${current.node.id}"]`);
    move?.setAttribute("aria-current", "step");
    if (list.contains(document.activeElement)) (move ?? list).focus({ preventScroll: true });
    const stop = onResize(list, () => scrollToMove(list, move));
    return () => {
      stop();
      move?.removeAttribute("aria-current");
    };
  }, [current, complete]);

  const event = describeEvent(tree.tags);
  return (
    <div ref={box} class="tree tab-body" role="group" aria-label={t("moves")} tabindex={0}>
      {event && <p class="tree-event">{event}</p>}
      {renderComment(root.node.comment)}
      {shown ?? <p class="empty">{t("analysis-no-moves")}</p>}
      {complete && tree.result && <p class="tree-result">{describeScore(tree.result)}</p>}
    </div>
  );
}
