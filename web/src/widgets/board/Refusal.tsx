import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Position } from "../../model/rules";
import { classes } from "../../base/ui/classes";
import type { BoardDefaults } from "./context";
import { adviceSquare, type Entry } from "./entry";
import { type Geometry, UNIT } from "./geometry";
import { describeEntry } from "./words";

/** How long it stays, unless the player does something first. Trying again brings it back. */
const REFUSAL_MS = 7000;

interface Props {
  position: Position;
  geometry: Geometry;
  entry: Entry;
  link: BoardDefaults["refusalLink"];
  onLapse: () => void;
}

/** Over the board: why the last attempt was refused. */
export function Refusal({ position, geometry, entry, link, onLapse }: Props): VNode | null {
  const box = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (!entry.refusal) return undefined;
    const timer = setInterval(() => {
      // It stays for someone who is about to follow its link.
      if (!box.current?.querySelector("a:is(:hover, :focus)")) onLapse();
    }, REFUSAL_MS);
    return () => clearInterval(timer);
  }, [entry]);
  // A button beside the board, such as Hint, may have something to show on it.
  useLayoutEffect(() => {
    if (!entry.refusal) return undefined;
    const onClick = ({ target }: MouseEvent): void => {
      if (target instanceof Element && target.closest("button:not(.board *)")) onLapse();
    };
    document.addEventListener("click", onClick, true);
    return () => document.removeEventListener("click", onClick, true);
  }, [entry]);
  if (!entry.refusal) return null;

  // It is shown on the half of the board away from the square that it points to.
  const about = adviceSquare(position, entry);
  const low = about !== undefined && geometry.centre(about).y < (geometry.size * UNIT) / 2;
  return (
    <p ref={box} class={classes("refusal", low && "refusal-low")} data-refusal={entry.refusal}>
      {describeEntry(position, entry)} {link?.(entry.refusal)}
    </p>
  );
}
