import type { VNode } from "preact";
import { pagePath } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { SiteLink } from "./SiteLink";

/** Says why there is no board. */
export function Problem({ text }: { text: string }): VNode {
  return (
    <main class="embed-problem">
      <div role="alert" tabindex={0}>
        <h1>{t("embed-damaged")}</h1>
        <p>{text}</p>
      </div>
      <SiteLink href={pagePath("home")} label={t("embed-home")} />
    </main>
  );
}
