import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

interface Props {
  /** How many frames are drawn without the children. */
  frames?: number;
  placeholder?: ComponentChildren;
  children: ComponentChildren;
}

/** Splits a long first render, which would keep a slow phone from answering a tap. */
export function Later({ frames = 1, placeholder, children }: Props): VNode {
  const [left, setLeft] = useState(import.meta.env.SSR ? 0 : frames);
  useEffect(() => {
    if (left > 0) setLeft(left - 1);
  }, [left]);
  return <>{left > 0 ? placeholder : children}</>;
}
