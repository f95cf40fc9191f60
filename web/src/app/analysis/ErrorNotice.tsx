import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { interruptedImport, runningImports } from "../../model/library/import";
import { describeInterruption, describeProgress } from "../../model/library/words";
import { Notice } from "../../widgets/layout/Notice";
import { errorMessage } from "./openStudy";

function close(): void {
  if (errorMessage.value) errorMessage.value = undefined;
  else interruptedImport.value = undefined;
}

/** How far an import has got, or else why something could not be opened, until that is closed. */
export function ErrorNotice(): VNode | null {
  const [running, interrupted] = [runningImports.value[0], interruptedImport.value];
  if (running)
    return (
      <Notice key="running" actions={<Button label={t("cancel")} onClick={running.cancel} />}>
        {describeProgress(running)}
      </Notice>
    );
  const message =
    errorMessage.value ?? (interrupted !== undefined && describeInterruption(interrupted));
  if (!message) return null;
  return (
    <Notice
      tone="warning"
      alert
      actions={<Button look="icon" icon="close" label={t("close")} onClick={close} />}
    >
      {message}
    </Notice>
  );
}
