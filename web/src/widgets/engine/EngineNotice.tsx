import "./notice.css";
import type { ComponentChildren, VNode } from "preact";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import type { Obstacle } from "../../model/engine/useEngineTask";

interface Props {
  obstacle: Obstacle | undefined;
  /** Buttons for what can be done instead. */
  children?: ComponentChildren;
}

/** Says why the engine is not answering, if it is not. */
export function EngineNotice({ obstacle, children }: Props): VNode | null {
  if (!obstacle) return null;
  const { cause, retry, retrying = false } = obstacle;
  return (
    <div class="notice engine-notice" data-cause={cause}>
      <p role="alert">{t(`engine-obstacle-${cause}`)}</p>
      <div class="button-row">
        {retry && <Button label={t("try-again")} disabled={retrying} onClick={retry} />}
        {children}
      </div>
    </div>
  );
}
