import { type ComponentChildren, createContext } from "preact";
import type { Geometry } from "../board/geometry";

/** What a page adds to the shared picture, over the pieces. */
export const PictureOverlay = createContext<(geometry: Geometry) => ComponentChildren>(() => null);
