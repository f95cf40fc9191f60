import { createContext } from "preact";
import { pagePath } from "./pages";

/** Lets the home page become the play page without a page load, so that its board never blinks. */
export interface PlayInPlace {
  /** Fetches the play page's code ahead of `open`. */
  preload: () => void;
  /** Goes to `url` at once, and draws the play page when `ready` settles. */
  open: (url: string, ready: Promise<void>) => void;
}

export const PlayInPlaceContext = createContext<PlayInPlace | undefined>(undefined);

/** After a first move this holds at once, while the home page may be shown a little longer. */
export function isPlayAddress(): boolean {
  return location.pathname.startsWith(pagePath("play").replace(/\/$/, ""));
}
