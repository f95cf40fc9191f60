import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Problem } from "../../base/ui/Problem";

export function Page(): VNode {
  return <Problem title={t("missing-title")}>{t("missing-text")}</Problem>;
}
