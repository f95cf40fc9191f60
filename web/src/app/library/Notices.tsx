import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { catalogueFailed } from "../../model/library/collections";
import { interruptedImport, runningImports } from "../../model/library/import";
import { describeInterruption, describeProgress } from "../../model/library/words";
import { problem } from "./status";

export function ProgressCard(props: { text: string; share: number; onCancel: () => void }): VNode {
  return (
    <div class="card library-progress">
      <p>{props.text}</p>
      <progress aria-label={t("loading")} value={props.share} />
      <Button label={t("cancel")} onClick={props.onCancel} />
    </div>
  );
}

function Problem({ text, onClose }: { text: string; onClose: () => void }): VNode {
  return (
    <div class="banner">
      <p role="alert">{text}</p>
      <Button look="icon" icon="close" label={t("close")} onClick={onClose} />
    </div>
  );
}

/** The imports that are running, and what has gone wrong. */
export function Notices(): VNode {
  const interrupted = interruptedImport.value;
  return (
    <div class="library-notices">
      {runningImports.value.map((running) => (
        <ProgressCard
          key={running.partsKey}
          text={describeProgress(running)}
          share={running.share}
          onCancel={running.cancel}
        />
      ))}
      {problem.value && (
        <Problem text={problem.value} onClose={() => (problem.value = undefined)} />
      )}
      {interrupted !== undefined && (
        <Problem
          text={describeInterruption(interrupted)}
          onClose={() => (interruptedImport.value = undefined)}
        />
      )}
      {catalogueFailed.value && <p class="notice">{t("library-unavailable")}</p>}
    </div>
  );
}
