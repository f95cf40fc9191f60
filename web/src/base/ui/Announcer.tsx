import type { VNode } from "preact";
import { announcements } from "./announce";

/** The live region from which screen readers say what is announced. */
export function Announcer(): VNode {
  return (
    <div id="announcer" class="visually-hidden" role="log" aria-live="polite">
      {announcements.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
