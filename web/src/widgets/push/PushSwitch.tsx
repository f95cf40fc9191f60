import "./push.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { joinSentences } from "../../base/ui/sentences";
import { Toggle } from "../../base/ui/Toggle";
import { useAsync } from "../../base/ui/useAsync";
import { pushState } from "../../model/push/state";
import {
  browserObstacle,
  disablePush,
  enablePush,
  lateObstacle,
  type Obstacle,
} from "../../model/push/subscription";
import { ApiError } from "../../model/server/api";
import { getFeatures } from "../../model/server/features";

/** Turns notifications on or off, or says why they cannot work here. */
export function PushSwitch(): VNode {
  const { value: features } = useAsync(getFeatures, []);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Obstacle>();
  const isOffered = !features || features instanceof ApiError || features.push_key !== null;
  const lasting = isOffered ? (browserObstacle() ?? lateObstacle.value) : "host";
  const obstacle = lasting ?? failure;
  const change = async (on: boolean): Promise<void> => {
    if (busy) return;
    setBusy(on);
    if (on) setFailure(await enablePush());
    else await disablePush();
    setBusy(false);
  };
  return (
    <div class="push-switch">
      <p>{t("push-about")}</p>
      {!lasting && (
        <Toggle
          label={t("push-switch")}
          checked={busy || Boolean(pushState.value)}
          onChange={(on) => void change(on)}
        />
      )}
      <div role="status">
        {busy && <p class="waiting">{t("push-preparing")}</p>}
        {!busy && obstacle && (
          <p class="notice">{joinSentences(t(`push-obstacle-${obstacle}`), t("push-badge"))}</p>
        )}
      </div>
    </div>
  );
}
