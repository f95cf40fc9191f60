import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { BoardProps } from "../board/Board";
import { Drawing } from "../board/Drawing";
import { NO_ENTRY } from "../board/entry";
import { Geometry } from "../board/geometry";
import { readOut } from "../board/readout";

/**
 * The board in the static HTML. It looks the same, but screen readers get a description instead of
 * square buttons, which could do nothing without a script.
 */
export function StaticBoard({ position, bottom, arrows = [], marks = [] }: BoardProps): VNode {
  const geometry = new Geometry(position.variant, bottom);
  return (
    <div class="board">
      <div
        class="surface"
        data-size={geometry.size}
        role="img"
        aria-label={readOut("position", { position })}
      >
        <Drawing
          svg={null}
          position={position}
          geometry={geometry}
          lastMove={undefined}
          entry={NO_ENTRY}
          held={signal(undefined)}
          arrows={arrows}
          marks={marks}
          coordinates
        />
      </div>
    </div>
  );
}
