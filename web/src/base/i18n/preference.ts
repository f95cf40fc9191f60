import { LANGUAGES } from "virtual:languages";

/** The name of a folder of `locales/`, which is a language code such as `ja`. */
export type Language = string;

/** For a visitor whose languages the site lacks, and for any text that is not yet translated. */
export const FALLBACK_LANGUAGE: Language = "en";

/** The choice is a cookie, so that the server can open `/` and `/g/…` in the same language. */
export function rememberLanguage(language: Language): void {
  document.cookie = `lang=${language}; path=/; max-age=31536000; samesite=lax`;
}

export function preferredLanguage(): Language {
  const chosen = /(?:^|; )lang=(\w+)/.exec(document.cookie)?.[1];
  const wanted = [chosen, ...navigator.languages.map((tag) => tag.split("-")[0])];
  return wanted.find((code) => code && LANGUAGES.includes(code)) ?? FALLBACK_LANGUAGE;
}
