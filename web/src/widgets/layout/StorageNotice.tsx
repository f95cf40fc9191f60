import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { dismissStorageProblem, storageProblem } from "../../base/storage";
import { Button } from "../../base/ui/Button";
import { Notice } from "./Notice";

/** Takes over from the shell's banner, which would push the layout out of the window. */
export function StorageNotice(): VNode | null {
  if (!storageProblem.value) return null;
  return (
    <Notice
      tone="warning"
      class="storage-problem"
      alert
      actions={
        <Button look="icon" icon="close" label={t("close")} onClick={dismissStorageProblem} />
      }
    >
      {t(`storage-${storageProblem.value}`)}
    </Notice>
  );
}
