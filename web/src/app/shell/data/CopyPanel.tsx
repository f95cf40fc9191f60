import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { pagePath } from "../../../base/address/pages";
import { language, t } from "../../../base/i18n";
import { Button } from "../../../base/ui/Button";
import { Dialog } from "../../../base/ui/Dialog";
import { joinSentences } from "../../../base/ui/sentences";
import { useAsync } from "../../../base/ui/useAsync";
import { useRequest } from "../../../base/ui/useRequest";
import { syncProblem } from "../../../model/copy/problem";
import { createCopy, eraseCopy, leaveCopy } from "../../../model/copy/server";
import { type CopyState, copyState } from "../../../model/copy/state";
import { ApiError } from "../../../model/server/api";
import { getFeatures } from "../../../model/server/features";
import { ShareLink, shareUrl } from "../../../widgets/link/ShareLink";
import { syncNow } from "./keepInSync";

/** The settings' part for the copy on the server. */
export function CopyPanel(): VNode | null {
  const { value: features } = useAsync(getFeatures, []);
  const limits = features instanceof ApiError ? undefined : (features?.copies ?? undefined);
  const { busy, failure, run } = useRequest();
  const state = copyState.value;
  const problem = state || syncProblem.value === "gone" ? syncProblem.value : undefined;
  // What the player sees here, and sends to another device, should be up to date.
  useEffect(() => void (state && syncNow()), [state?.token]);
  if (!state && !(limits && "CompressionStream" in window)) return null;
  const start = (): void => {
    syncProblem.value = undefined;
    run(createCopy);
  };
  const trouble = failure ?? (problem && t(`copy-problem-${problem}`));
  return (
    <section class="player-data copy-panel" aria-label={t("copy")}>
      <strong>{t("copy")}</strong>
      <p>
        {joinSentences(
          t("copy-about"),
          limits && t("copy-limits", { megabytes: limits.max_bytes / 1e6, days: limits.keep_days }),
        )}
      </p>
      <div role="status">
        {trouble ? (
          <p class="notice">{trouble}</p>
        ) : (
          state && (
            <p class="notice" data-good>
              {describeSync(state)}
            </p>
          )
        )}
      </div>
      {state ? (
        <CopyActions token={state.token} />
      ) : (
        <div class="button-row">
          <Button icon="upload" label={t("copy-start")} disabled={busy} onClick={start} />
        </div>
      )}
    </section>
  );
}

function describeSync({ synced }: CopyState): string {
  if (!synced) return t("copy-saving");
  const time = new Date(synced).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return t("copy-synced", { time });
}

function CopyActions({ token }: { token: string }): VNode {
  const [open, setOpen] = useState<"link" | "stop">();
  const close = (): void => setOpen(undefined);
  const url = shareUrl(pagePath("home"), `#copy=${token}`);
  return (
    <div class="button-row">
      <Button icon="link" label={t("copy-to-device")} onClick={() => setOpen("link")} />
      <Button label={t("copy-stop")} onClick={() => setOpen("stop")} />
      {open === "link" && (
        <Dialog title={t("copy-to-device")} onClose={close}>
          <p class="notice">{t("copy-to-device-how")}</p>
          <ShareLink url={url} label={t("copy-link")} />
        </Dialog>
      )}
      {open === "stop" && (
        <Dialog title={t("copy-stop")} onClose={close}>
          <p>{t("copy-stop-about")}</p>
          <Button label={t("copy-leave")} onClick={() => void leaveCopy()} />
          <Button icon="trash" label={t("copy-delete")} onClick={() => void eraseCopy()} />
        </Dialog>
      )}
    </div>
  );
}
