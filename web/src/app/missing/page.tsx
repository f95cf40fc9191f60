import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { ErrorPage } from "../../base/ui/ErrorPage";

export function Page(): VNode {
  return <ErrorPage title={t("missing-title")}>{t("missing-text")}</ErrorPage>;
}
