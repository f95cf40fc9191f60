import type { VNode } from "preact";
import type { Game } from "../../model/rules";
import { useDrawWarning } from "./useDrawWarning";

export function DrawWarning({ game }: { game: Game }): VNode | null {
  const warning = useDrawWarning(game, false);
  return warning ? <p class="notice draw-warning">{warning}</p> : null;
}
