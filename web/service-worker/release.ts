/** What one build of the site consists of. Paths are relative to the site's folder. */
export interface Release {
  /** A hash of every file. */
  version: string;
  /** Each file with a content hash in its name, and its subresource integrity value. */
  assets: Record<string, string>;
  /** The files whose names stay from build to build: pages, icons and the like. */
  others: string[];
  /** An asset with one of these words in its name belongs to that variant. */
  variants: readonly string[];
  /** The words of each kind of notification, by language. `NAME` stands for the opponent's name. */
  notifications: Record<string, Record<string, string>>;
}
