import loadChapters from "virtual:guide";
import type { Language } from "../../base/i18n";
import type { Block } from "../../model/content/guide";

/** The whole guide, its chapters in the order of their files' names. */
export async function loadText(language: Language): Promise<Block[]> {
  return (await loadChapters(language)).default.flat();
}
