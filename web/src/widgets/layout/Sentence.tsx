import type { VNode } from "preact";

/** A move such as 28-24 or c3-d4. */
const MOVE = /([a-j]?\d+(?:-[a-j]?\d+)+)/;

/** Text in which no move is broken across two lines at its hyphen. */
export function Sentence({ text }: { text: string }): VNode {
  return (
    <>
      {text.split(MOVE).map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <span key={index} class="unbroken">
            {part}
          </span>
        ),
      )}
    </>
  );
}
