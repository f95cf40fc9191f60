import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Badge } from "./Badge";
import { placeBadges, type Point } from "./placeBadges";

/** A dot on the curve for each marked move, and a badge over it wherever there is room for one. */
export function GraphMarks(props: { points: Point[]; onShow: (ply: number) => void }): VNode {
  const { points } = props;
  const onShow = useRef(props.onShow);
  onShow.current = props.onShow;
  const root = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<{ width: number; height: number }>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      setSize(width > 0 ? { width: width / rem, height: height / rem } : undefined);
    });
    if (root.current) observer.observe(root.current);
    return () => observer.disconnect();
  }, []);
  // A mark that changes its place is a new element, which avoids a layout shift.
  const keyOf = ({ x, y }: Point): string => `${x} ${y}`;
  const place = ({ x, y }: Point): Record<string, string> => ({
    left: `${100 * x}%`,
    top: `${100 * y}%`,
  });
  return useMemo(
    () => (
      <div ref={root} class="graph-marks" aria-hidden="true">
        {points.map((point) => (
          <i
            key={keyOf(point)}
            class="graph-dot"
            data-mark={point.move.mark}
            style={place(point)}
          />
        ))}
        {(size ? placeBadges(points, size) : []).map((point) => (
          // One move is too narrow to tap on the slider, so each badge is clickable. Keyboard users
          // have the heading's previous and next buttons.
          <span
            key={keyOf(point)}
            class="graph-mark"
            style={place(point)}
            onClick={() => onShow.current(point.move.ply)}
          >
            {point.move.mark && <Badge mark={point.move.mark} />}
          </span>
        ))}
      </div>
    ),
    [points, size],
  );
}
