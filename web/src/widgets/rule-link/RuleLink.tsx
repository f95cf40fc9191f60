import "./rule-link.css";
import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { sectionUrl } from "./sections";

/** Opens a section of the guide in another tab, so that the game and its clock stay in reach. */
export function RuleLink({ section }: { section: string | undefined }): VNode | null {
  if (!section) return null;
  return (
    <a class="rule-link" href={sectionUrl(section)} target="naname-guide">
      {t("guide-see-rule")}
    </a>
  );
}
