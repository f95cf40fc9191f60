import { pagePath } from "./pages";

/**
 * The page that other sites put in a frame. It has no shell, so it is not among `PAGE_NAMES`. The
 * final slash saves a static host's redirect, and a server takes it too.
 */
export function embedPath(): string {
  return `${pagePath("home")}embed/`;
}
