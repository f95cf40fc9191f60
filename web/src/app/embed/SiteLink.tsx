import type { VNode } from "preact";
import { t } from "../../base/i18n";

/** The page's only kind of link. It opens a new tab, since no other page may be shown in the frame. */
export function SiteLink({ href, label }: { href: string; label: string }): VNode {
  return (
    <a class="embed-link" href={href} target="_blank" rel="noopener">
      {label}
      <span aria-hidden="true"> ↗</span>
      <span class="visually-hidden"> {t("embed-new-tab")}</span>
    </a>
  );
}
