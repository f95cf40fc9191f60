// The modules that build/translations.ts makes from locales/.

declare module "virtual:languages" {
  /** The names of the folders. */
  export const LANGUAGES: readonly string[];
  /** Each language's name for itself. */
  export const LANGUAGE_NAMES: Record<string, string>;
  /** The message `computer-level` in each language, with `#` for the level. */
  export const COMPUTER_NAMES: readonly string[];
}

declare module "virtual:messages" {
  /** Fetches the messages of `GROUP/LANGUAGE`, as Fluent source. */
  export default function load(file: string): Promise<{ default: string }>;
}
