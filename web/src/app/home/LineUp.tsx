import type { VNode } from "preact";
import { changeSetup, LEVELS } from "../../model/player/setup";
import { Face } from "../../widgets/opponents/Face";
import { opponentTitle } from "../../widgets/opponents/words";

/** The opponents, climbing a diagonal. A click is only a shortcut: the dialog has the same choice. */
export function LineUp({ chosen }: { chosen: number | undefined }): VNode {
  return (
    <div class="line-up" aria-hidden="true">
      {LEVELS.map(Number).map((level) => (
        <span
          key={level}
          class={level === chosen ? "line-up-chosen" : undefined}
          title={opponentTitle(level)}
          onClick={() => changeSetup({ mode: "computer", level })}
        >
          <Face level={level} mood={level === chosen ? "pleased" : undefined} />
        </span>
      ))}
    </div>
  );
}
