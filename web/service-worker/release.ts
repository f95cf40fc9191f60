/** What one build of the site consists of. Paths are relative to the site's folder. */
export interface Release {
  /** A hash of every file. */
  version: string;
  /** Each file that is named by its content, with its hash as `fetch` checks it. */
  assets: Record<string, string>;
  /** The files whose names stay from build to build: pages, icons and the like. */
  others: string[];
}
