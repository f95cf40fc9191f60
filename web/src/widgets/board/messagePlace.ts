import { createContext, createPortal, type RefObject, type VNode } from "preact";
import { useContext } from "preact/hooks";

/** Where a page wants its board's prompts and refusals. With none, they are drawn over the board. */
export const MessagePlace = createContext<RefObject<HTMLElement | null> | undefined>(undefined);

/** Returns a function that puts a message in its place. */
export function useMessagePlace(): (message: VNode) => VNode {
  const place = useContext(MessagePlace);
  return (message) => (place?.current ? createPortal(message, place.current) : message);
}
