import overview from "virtual:guide-overview";
import course from "virtual:guide-course";
import czech from "virtual:guide-czech";
import italian from "virtual:guide-italian";
import mistakes from "virtual:guide-mistakes";
import notation from "virtual:guide-notation";
import pool from "virtual:guide-pool";
import rules from "virtual:guide-rules";
import spanish from "virtual:guide-spanish";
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
  "guide-pool": pool,
  "guide-italian": italian,
  "guide-spanish": spanish,
  "guide-czech": czech,
  "guide-notation": notation,
};

export async function loadText(page: GuidePage, language: Language): Promise<Block[]> {
  return (await LOADERS[page](language)).default.flat();
}

/** The module that `loadText` imports. */
export function textSource(page: GuidePage, language: Language): string {
  return `virtual:${page === "guide" ? "guide-overview" : page}/${language}`;
}
