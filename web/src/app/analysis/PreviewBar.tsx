import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import { edit } from "./openStudy";
import type { StudyView } from "./useStudyView";

/** Says that the line on the board is not part of the study, and offers to add it. */
export function PreviewBar({
  view: { tree, current, unsaved },
}: {
  view: StudyView;
}): VNode | null {
  if (unsaved.size === 0) return null;
  const keep = (): void => {
    edit({ tree, at: current.node.id });
    announce(t("analysis-said-kept"));
  };
  return (
    <p class="preview-bar">
      <span>{t("analysis-preview")}</span>
      <Button icon="plus" label={t("analysis-keep-line")} onClick={keep} />
    </p>
  );
}
