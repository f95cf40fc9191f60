// Display text for collections and imports.
import { t } from "../../base/i18n";
import { type Collection, MY_GAMES } from "./collection";
import { type ImportFailure, MAX_GAMES, MAX_MEGABYTES, type RunningImport } from "./import";
import { PAGE_SIZE } from "./paging";

function fileName(name: string): string {
  return name || t("library-pasted");
}

export function collectionName(collection: Collection): string {
  return collection === MY_GAMES ? t("library-mine") : fileName(collection.name);
}

export function describeFailure(failure: ImportFailure): string {
  if (failure === "too-large") return t("library-import-too-large", { megabytes: MAX_MEGABYTES });
  if (failure === "too-many") return t("library-import-too-many", { count: MAX_GAMES });
  if (failure === "failed") return t("library-read-failed");
  return t(`library-import-${failure}`);
}

export function describeInterruption(name: string): string {
  return t("library-was-interrupted", { name: fileName(name) });
}

export function describeProgress({ name, games, share }: RunningImport): string {
  return t("library-importing", {
    name: fileName(name),
    count: games,
    percent: Math.floor(share * 100),
  });
}

/** The page that begins after `first` games. */
export function describeRange(first: number, total: number): string {
  if (total === 0) return t("analysis-no-match");
  return t("analysis-range", { first: first + 1, last: Math.min(first + PAGE_SIZE, total), total });
}
