import type { VNode } from "preact";
import { joinSentences } from "../../base/ui/sentences";
import type { Illustration } from "../../model/content/guide";
import { Html } from "../../base/ui/Html";
import { notesAfter, type Script } from "./script";

/** A diagram's answers as text, for print and for browsers without JavaScript. */
export function Answer({ item, script }: { item: Illustration; script: Script }): VNode {
  const { diagram, lines } = script;
  const played = (diagram.lines.length > 0 ? lines : lines.slice(0, 1)).map(
    ({ routes, wrong }) => ({
      moves: routes.map((route) => route.text).join(" ") + (wrong ? " ?" : ""),
      comments: joinSentences(...notesAfter(item, routes, wrong ? "failed" : "solved")),
    }),
  );
  const { move } = diagram.refused ?? {};
  const refused = move ? [{ moves: `${move} ✕`, comments: item.notes[move] ?? "" }] : [];
  return (
    <dl class="diagram-answer">
      {[...refused, ...played].map(({ moves, comments }) => (
        <div key={moves}>
          <dt>{moves}</dt>
          <Html tag="dd" html={comments} />
        </div>
      ))}
    </dl>
  );
}
