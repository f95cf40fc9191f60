import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import type { Obstacle } from "../../model/engine/useEngineTask";
import { Notice } from "../layout/Notice";

interface Props {
  obstacle: Obstacle | undefined;
}

/** Says why the engine is not answering, if it is not. */
export function EngineNotice({ obstacle }: Props): VNode | null {
  if (!obstacle) return null;
  const { cause, retry, retrying = false } = obstacle;
  return (
    <Notice
      tone="warning"
      class="engine-notice"
      attributes={{ "data-cause": cause }}
      alert
      actions={retry && <Button label={t("try-again")} disabled={retrying} onClick={retry} />}
    >
      {t(`engine-obstacle-${cause}`)}
    </Notice>
  );
}
