import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Route } from "../../model/rules";
import { announce } from "../../base/ui/announce";
import { animateMove } from "./animation";
import type { Geometry } from "./geometry";
import { describeMove } from "./words";

/**
 * Animates and announces `lastMove` if the board was showing the position before it. Returns a
 * function that records how many hops the player entered by hand, so that those are not animated.
 */
export function useMoveAnimation(
  drawing: RefObject<SVGSVGElement | null>,
  geometry: Geometry,
  fen: string,
  lastMove: Route | undefined,
): (route: Route, hops: number) => void {
  const seen = useRef({ full: "", hops: 0 });
  const showing = useRef(fen);
  // Asking the drawing for its animations would make the browser compute styles at once.
  const running = useRef<Animation[]>([]);
  useLayoutEffect(() => {
    const [before, { full, hops }] = [showing.current, seen.current];
    showing.current = fen;
    seen.current = { full: "", hops: 0 };
    if (!drawing.current || before === fen) return;
    for (const animation of running.current.splice(0)) animation.cancel();
    if (lastMove?.before !== before) return;
    const shown = full === lastMove.full ? hops : 0;
    running.current = animateMove(drawing.current, geometry, lastMove, shown);
    announce(describeMove(lastMove));
  }, [fen]);
  return ({ full }, hops) => void (seen.current = { full, hops });
}
