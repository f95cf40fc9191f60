import type { VNode } from "preact";
import { joinSentences } from "../../../base/ui/sentences";
import type { Illustration } from "../../../model/content/guide";
import { Html } from "../../../base/ui/Html";
import { remarks, type Script } from "./script";

/** What playing a diagram would show, for paper and for a browser without scripts. */
export function Answer({ item, script }: { item: Illustration; script: Script }): VNode {
  const { diagram, lines } = script;
  const played = (diagram.lines.length > 0 ? lines : lines.slice(0, 1)).map(
    ({ routes, wrong }) => ({
      moves: routes.map((route) => route.text).join(" ") + (wrong ? " ?" : ""),
      said: joinSentences(...remarks(item, routes, wrong ? "failed" : "solved")),
    }),
  );
  const { move } = diagram.refused ?? {};
  const refused = move ? [{ moves: `${move} ✕`, said: item.notes[move] ?? "" }] : [];
  return (
    <dl class="diagram-answer">
      {[...refused, ...played].map(({ moves, said }) => (
        <div key={moves}>
          <dt>{moves}</dt>
          <Html tag="dd" html={said} />
        </div>
      ))}
    </dl>
  );
}
