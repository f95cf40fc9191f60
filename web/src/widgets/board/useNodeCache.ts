import type { VNode } from "preact";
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
    const node = nodes.get(state) ?? make();
    nodes.set(state, node);
    return node;
  };
}
