export const LANGUAGES = ["ja", "en"] as const;

export type Language = (typeof LANGUAGES)[number];

/** The choice is a cookie, so that the server can open `/` and `/g/…` in the same language. */
export function rememberLanguage(language: Language): void {
  document.cookie = `lang=${language}; path=/; max-age=31536000; samesite=lax`;
}

export function preferredLanguage(): Language {
  const chosen = /(?:^|; )lang=(\w+)/.exec(document.cookie)?.[1];
  const wanted = [chosen, ...navigator.languages.map((tag) => tag.split("-")[0])];
  return wanted.flatMap((code) => LANGUAGES.filter((known) => known === code))[0] ?? "en";
}
