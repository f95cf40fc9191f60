import { type ComponentChildren, createContext } from "preact";
import type { Variant } from "../../model/rules";

/** What every board takes from the site around it, so that it need not import the site. */
export interface BoardDefaults {
  /** Whether the names of the squares are shown, unless a board's own props say. */
  coordinates: boolean;
  /** A link to an explanation of the refusal with this code. */
  refusalLink?: (code: string, variant: Variant) => ComponentChildren;
}

export const BoardContext = createContext<BoardDefaults>({ coordinates: true });
