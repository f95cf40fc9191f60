import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";

export function NoFile({ text, onOpen }: { text: string; onOpen: () => void }): VNode {
  return (
    <div class="tab-body no-file">
      <p class="empty">{text}</p>
      <Button icon="folder" label={t("analysis-open-file")} onClick={onOpen} />
    </div>
  );
}
