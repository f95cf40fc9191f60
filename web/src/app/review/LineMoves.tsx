import type { VNode } from "preact";
import type { DemoPlayer } from "../../widgets/coach/demo";
import { t } from "../../base/i18n";

/** The moves of the line on the board. Choosing one stops there. */
export function LineMoves({
  demoPlayer: { demo, show },
}: {
  demoPlayer: DemoPlayer;
}): VNode | null {
  if (!demo) return null;
  return (
    <ol class="line-moves" aria-label={t("review-line")}>
      {demo.line.routes.map((route, index) => (
        <li key={index}>
          <button
            type="button"
            aria-current={index + 1 === demo.step ? "step" : undefined}
            onClick={() => show({ ...demo, step: index + 1, playing: false })}
          >
            {route.text}
          </button>
        </li>
      ))}
    </ol>
  );
}
