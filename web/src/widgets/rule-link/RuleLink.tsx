import "./rule-link.css";
import type { VNode } from "preact";
import { t } from "../../base/i18n";
import type { Variant } from "../../model/rules";
import { sectionUrl } from "./sections";

interface Props {
  section: string | undefined;
  /** The variant being played, whose own page is preferred. */
  variant?: Variant;
}

/** Opens a section of the guide in another tab, so that the game and its clock stay in reach. */
export function RuleLink({ section, variant }: Props): VNode | null {
  if (!section) return null;
  return (
    <a class="rule-link" href={sectionUrl(section, variant)} target="naname-guide">
      {t("guide-see-rule")}
    </a>
  );
}
