import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Position } from "../../model/rules";
import { classes } from "../../base/ui/classes";
import type { BoardDefaults } from "./context";
import { refusalSquare, type Entry } from "./entry";
import { type Geometry, UNIT } from "./geometry";
import { useMessagePlace } from "./messagePlace";
import { describeEntry } from "./words";

/**
 * How long the message stays, unless the player acts first. Trying the move again shows it again.
 */
const REFUSAL_MS = 7000;

interface Props {
  position: Position;
  geometry: Geometry;
  entry: Entry;
  link: BoardDefaults["refusalLink"];
  onDismiss: () => void;
}

/** Says why the last attempt was refused. */
export function Refusal({ position, geometry, entry, link, onDismiss }: Props): VNode | null {
  const box = useRef<HTMLParagraphElement>(null);
  const place = useMessagePlace();
  useEffect(() => {
    if (!entry.refusal) return undefined;
    const timer = setInterval(() => {
      // It stays for someone who is about to follow its link.
      if (!box.current?.querySelector("a:is(:hover, :focus)")) onDismiss();
    }, REFUSAL_MS);
    return () => clearInterval(timer);
  }, [entry]);
  // A button outside the board, such as Hint, dismisses it, since it may draw something underneath.
  useLayoutEffect(() => {
    if (!entry.refusal) return undefined;
    const onClick = ({ target }: MouseEvent): void => {
      if (target instanceof Element && target.closest("button:not(.board *, .prompt *)"))
        onDismiss();
    };
    document.addEventListener("click", onClick, true);
    return () => document.removeEventListener("click", onClick, true);
  }, [entry]);
  if (!entry.refusal) return null;

  // Over the board, it is shown on the half away from the square that it points to.
  const target = refusalSquare(position, entry);
  const low = target !== undefined && geometry.centre(target).y < (geometry.size * UNIT) / 2;
  return place(
    <p ref={box} class={classes("refusal", low && "refusal-low")} data-refusal={entry.refusal}>
      {describeEntry(position, entry)} {link?.(entry.refusal, position.variant)}
    </p>,
  );
}
