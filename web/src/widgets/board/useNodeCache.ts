import { Fragment, h, type VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Geometry } from "./geometry";

/**
 * Returns a function that makes the node for each `state` only once. Preact skips a node that it
 * has just rendered, so a move costs only the squares that it changes. `state` must hold everything
 * that the node depends on, apart from `geometry`.
 */
export function useNodeCache(geometry: Geometry): (state: string, make: () => VNode) => VNode {
  const nodes = useMemo(() => new Map<string, VNode>(), [geometry]);
  return (state, make) => {
    const known = nodes.get(state);
    if (known) return known;
    const element = make();
    // Preact skips only components, and a fragment is the cheapest one.
    const node = h(Fragment, { key: element.key }, element) as VNode;
    nodes.set(state, node);
    return node;
  };
}
