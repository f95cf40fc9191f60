// What an export or an import has done, in words.
import { list } from "../../../widgets/board/words";
import { t } from "../../../base/i18n";
import { joinSentences } from "../../../base/ui/sentences";
import { type Exported, type Imported, MOST_MEGABYTES, type Refusal, type Tally } from "./backup";
import type { Group } from "./kinds";

export interface Report {
  good: boolean;
  text: string;
}

const LISTED: Group[] = ["games", "analyses", "seats", "progress", "settings"];

function describeTally(tally: Tally): string {
  const held = LISTED.filter((group) => tally[group] > 0);
  return list(held.map((group) => t(`data-${group}`, { count: tally[group] })));
}

export function describeExport({ held, damaged }: Exported): Report {
  const what = describeTally(held);
  const text = joinSentences(
    what ? t("data-exported", { what }) : t("data-exported-nothing"),
    damaged > 0 && t("data-left-out", { count: damaged }),
  );
  return { good: damaged === 0, text };
}

export function describeImport(result: Imported | Refusal): Report {
  if (typeof result === "string") {
    const why = t(`data-refused-${result}`, { megabytes: MOST_MEGABYTES });
    return { good: false, text: joinSentences(why, t("data-unchanged")) };
  }
  const what = describeTally(result.changed);
  const text = joinSentences(
    what && t("data-imported", { what }),
    result.unsaved > 0 && t("data-unsaved", { count: result.unsaved }),
  );
  return { good: result.unsaved === 0, text: text || t("data-imported-nothing") };
}
