import type { Language } from "../../../base/i18n";
import type { Block } from "../../../model/content/guide";

const SOURCES = { ja: () => import("./ja"), en: () => import("./en") };

/** The whole guide, its chapters in the order of their files' names. */
export async function loadText(language: Language): Promise<Block[]> {
  const chapters = Object.entries((await SOURCES[language]()).default);
  return chapters.toSorted(([a], [b]) => a.localeCompare(b)).flatMap(([, blocks]) => blocks);
}
