import "./moves.css";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../base/i18n";
import { type Numbering, numberingFrom } from "../../model/records/tree";
import type { Color, Route } from "../../model/rules";
import { classes } from "../../base/ui/classes";
import { onResize } from "../../base/ui/onResize";

interface Props {
  routes: Route[];
  /** The side that moves first in the variant. */
  firstMover: Color;
  /** Given for moves that continue an earlier count. */
  numbering?: Numbering;
  /** How many of the moves the board is showing. */
  ply: number;
  onShow: (ply: number) => void;
  /** Shown after the move with this index. */
  note?: (index: number) => ComponentChildren;
}

export function MoveList(props: Props): VNode {
  const { routes, firstMover, numbering, ply, onShow, note } = props;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const box = list.current;
    if (!box) return undefined;
    const current = box.querySelector<HTMLElement>("[aria-current]");
    // Not scrollIntoView, which would move the page as well.
    const centre = (): void => {
      box.scrollTop = (current?.offsetTop ?? 0) - box.clientHeight / 2;
    };
    if (box.contains(document.activeElement)) current?.focus({ preventScroll: true });
    return onResize(box, centre);
  }, [ply, routes.length]);

  if (routes.length === 0) return <p class="move-list empty">{t("no-moves")}</p>;
  const { first, opener } = numbering ?? numberingFrom(routes[0]?.color ?? firstMover, firstMover);
  const skipped = routes[0]?.color === opener ? 0 : 1;
  const move = (index: number): VNode | undefined => {
    const route = routes[index];
    return (
      route && (
        <button
          type="button"
          class={classes(route.color !== opener && "second") || undefined}
          aria-current={index + 1 === ply ? "step" : undefined}
          // One stop for the Tab key: the arrow keys do the rest.
          tabindex={index + 1 === Math.max(1, ply) ? 0 : -1}
          onClick={() => onShow(index + 1)}
        >
          {route.text}
          {note?.(index)}
        </button>
      )
    );
  };
  return (
    <ol ref={list} class="move-list">
      {Array.from({ length: Math.ceil((routes.length + skipped) / 2) }, (_, pair) => (
        <li key={pair}>
          <span class="move-number">{first + pair}.</span>
          {move(2 * pair - skipped)}
          {move(2 * pair + 1 - skipped)}
        </li>
      ))}
    </ol>
  );
}
