import { t } from "../i18n";

/** Joins sentences as the language does, leaving out those that are empty or false. */
export function joinSentences(...said: (string | false | undefined)[]): string {
  return said.filter(Boolean).join(t("guide-sentence-gap"));
}
