import { t } from "../i18n";

/** Joins sentences as the language does, leaving out those that are empty or false. */
export function joinSentences(...sentences: (string | false | undefined)[]): string {
  return sentences.filter(Boolean).join(t("guide-sentence-gap"));
}
