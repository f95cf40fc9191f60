import { Fragment, type VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../../base/i18n";
import { onResize } from "../../base/ui/onResize";
import { withoutCommands } from "../../model/records/commands";
import type { LinkedNode } from "../../model/records/tree";
import {
  followsComment,
  glyphs,
  moveNumber,
  nameMark,
  showsNumber,
} from "../../model/records/words";
import { type Paragraph, paragraphsOf } from "./paragraphs";

/** Deeper variations are not indented further, since a frame is narrow. */
const MAX_INDENT = 3;

interface Props {
  root: LinkedNode;
  current: LinkedNode;
  /** Shown before the moves and after them. */
  event: string;
  result: string | undefined;
  /** It must stay the same from one render to the next. */
  onChoose: (linked: LinkedNode) => void;
}

function Comment({ text }: { text: string | undefined }): VNode | null {
  return text ? <span class="embed-comment"> {text} </span> : null;
}

function renderParagraph({ depth, moves }: Paragraph, onChoose: Props["onChoose"]): VNode {
  const variation = depth > 0 && ({ role: "group", "aria-label": t("variation") } as const);
  return (
    <div key={moves[0]?.node.id} data-depth={Math.min(depth, MAX_INDENT)} {...variation}>
      {moves.map((linked, index) => {
        const { node } = linked;
        const isNumbered = showsNumber(linked, index > 0 && !followsComment(linked));
        return (
          <Fragment key={node.id}>
            <Comment text={withoutCommands(node.lead)} />
            {/* The arrow keys step through the moves, so they are left out of the tab order. */}
            <button
              type="button"
              data-node={node.id}
              title={nameMark(node)}
              tabindex={-1}
              onClick={() => onChoose(linked)}
            >
              {isNumbered && <span class="embed-number">{moveNumber(linked)} </span>}
              {node.move ?? t("analysis-setup")}
              {glyphs(node)}
            </button>
            <Comment text={node.comment} />
          </Fragment>
        );
      })}
    </div>
  );
}

/** The moves with their notes and variations, scrolled to the move on the board. */
export function Moves({ root, current, event, result, onChoose }: Props): VNode {
  const box = useRef<HTMLDivElement>(null);
  // A tree can have thousands of moves, so a step only moves `aria-current`.
  const moves = useMemo(
    () => <>{paragraphsOf(root).map((paragraph) => renderParagraph(paragraph, onChoose))}</>,
    [root],
  );
  useLayoutEffect(() => {
    const list = box.current;
    if (!list) return undefined;
    const move = list.querySelector<HTMLElement>(`[data-node="${current.node.id}"]`);
    move?.setAttribute("aria-current", "step");
    if (list.contains(document.activeElement)) (move ?? list).focus({ preventScroll: true });
    // Not `scrollIntoView`, which would also move the page around the frame.
    const stop = onResize(list, () => {
      const { offsetTop: top = 0, offsetHeight: row = 0 } = move ?? {};
      // The move stays in the upper half, so that its comment shows.
      const room = list.clientHeight / 2;
      if (top < list.scrollTop || top + row > list.scrollTop + room)
        list.scrollTop = top - Math.floor(room / 2 / (row || 1)) * row;
    });
    return () => {
      stop();
      move?.removeAttribute("aria-current");
    };
  }, [current]);
  return (
    <div
      ref={box}
      class="embed-panel embed-moves"
      role="group"
      aria-label={t("moves")}
      tabindex={0}
    >
      {event && <p class="embed-event">{event}</p>}
      <Comment text={root.node.comment} />
      {moves}
      {result && <p class="embed-result">{result}</p>}
    </div>
  );
}
