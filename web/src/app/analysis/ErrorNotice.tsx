import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Notice } from "../../widgets/layout/Notice";
import { errorMessage } from "./openStudy";

/** Why something could not be opened, until it is closed. */
export function ErrorNotice(): VNode | null {
  if (!errorMessage.value) return null;
  const close = (): void => void (errorMessage.value = undefined);
  return (
    <Notice
      tone="warning"
      alert
      actions={<Button look="icon" icon="close" label={t("close")} onClick={close} />}
    >
      {errorMessage.value}
    </Notice>
  );
}
