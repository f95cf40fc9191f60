import overview from "virtual:guide-overview";
import course from "virtual:guide-course";
import mistakes from "virtual:guide-mistakes";
import notation from "virtual:guide-notation";
import rules from "virtual:guide-rules";
import strategy from "virtual:guide-strategy";
import variants from "virtual:guide-variants";
import type { GuidePage } from "../../base/address/pages";
import type { Language } from "../../base/i18n";
import type { Block } from "../../model/content/guide";

const LOADERS: Record<GuidePage, typeof overview> = {
  guide: overview,
  "guide-rules": rules,
  "guide-course": course,
  "guide-strategy": strategy,
  "guide-mistakes": mistakes,
  "guide-variants": variants,
  "guide-notation": notation,
};

export async function loadText(page: GuidePage, language: Language): Promise<Block[]> {
  return (await LOADERS[page](language)).default.flat();
}

/** The module that `loadText` imports. */
export function textSource(page: GuidePage, language: Language): string {
  return `virtual:${page === "guide" ? "guide-overview" : page}/${language}`;
}
