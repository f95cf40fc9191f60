// The modules that build/translations.ts makes from locales/.

declare module "virtual:languages" {
  /** The names of the folders. */
  export const LANGUAGES: readonly string[];
  /** Each language's name for itself. */
  export const LANGUAGE_NAMES: Record<string, string>;
}

declare module "virtual:messages" {
  /** Fetches all the messages of one language, as Fluent source. */
  export default function load(language: string): Promise<{ default: string }>;
}
