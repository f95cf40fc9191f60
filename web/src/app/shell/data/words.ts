// What an export or an import has done, in words.
import { list } from "../../../widgets/board/words";
import { t } from "../../../base/i18n";
import { joinSentences } from "../../../base/ui/sentences";
import {
  type Exported,
  type Imported,
  MAX_MEGABYTES,
  type ImportError,
  type GroupCounts,
} from "./backup";
import type { Group } from "./mergeRules";

export interface Report {
  good: boolean;
  text: string;
}

const DISPLAY_ORDER: Group[] = [
  "games",
  "analyses",
  "seats",
  "tournaments",
  "progress",
  "settings",
];

function describeCounts(counts: GroupCounts): string {
  const present = DISPLAY_ORDER.filter((group) => counts[group] > 0);
  return list(present.map((group) => t(`data-${group}`, { count: counts[group] })));
}

export function describeExport({ counts, damaged }: Exported): Report {
  const what = describeCounts(counts);
  const text = joinSentences(
    what ? t("data-exported", { what }) : t("data-exported-nothing"),
    damaged > 0 && t("data-left-out", { count: damaged }),
  );
  return { good: damaged === 0, text };
}

export function describeImport(result: Imported | ImportError): Report {
  if (typeof result === "string") {
    const why = t(`data-refused-${result}`, { megabytes: MAX_MEGABYTES });
    return { good: false, text: joinSentences(why, t("data-unchanged")) };
  }
  const what = describeCounts(result.changed);
  const text = joinSentences(
    what && t("data-imported", { what }),
    result.unsaved > 0 && t("data-unsaved", { count: result.unsaved }),
  );
  return { good: result.unsaved === 0, text: text || t("data-imported-nothing") };
}
