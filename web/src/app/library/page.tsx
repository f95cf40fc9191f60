import type { VNode } from "preact";
import { t } from "../../base/i18n";

export function Page(): VNode {
  return <h1 class="title-row">{t("library")}</h1>;
}
