import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { pagePath } from "../../../base/address/pages";
import { t } from "../../../base/i18n";
import { Button } from "../../../base/ui/Button";
import { Dialog } from "../../../base/ui/Dialog";
import { useRequest } from "../../../base/ui/useRequest";
import { syncProblem } from "../../../model/copy/problem";
import { fetchCopy } from "../../../model/copy/server";
import { copyState, linkedCopyToken, newCopyState } from "../../../model/copy/state";
import { ApiError } from "../../../model/server/api";
import { syncNow } from "./keepInSync";

/** Asks before following a copy's private link, since its sender would get this device's data. */
export function CopyLinkDialog(): VNode | null {
  const [token, setToken] = useState(linkedCopyToken);
  const { busy, failure, run } = useRequest();
  if (!token) return null;
  const close = (): void => {
    history.replaceState(null, "", location.pathname);
    setToken(undefined);
  };
  const follow = async (): Promise<string | undefined> => {
    if (!("CompressionStream" in window)) return t("browser-too-old");
    // Checked first, so that a bad link does not end the sync that this device has.
    const found = await fetchCopy(token);
    if (found instanceof ApiError) return found.isTransient ? found.message : t("copy-link-dead");
    if (copyState.value?.token !== token) copyState.set(newCopyState(token));
    await syncNow();
    if (syncProblem.value) return t(`copy-problem-${syncProblem.value}`);
    close();
    location.replace(pagePath("home"));
    return undefined;
  };
  return (
    <Dialog title={t("copy-link-question")} onClose={close}>
      <p>{t("copy-link-about")}</p>
      <p class="notice" role="status">
        {failure ?? t("copy-link-warning")}
      </p>
      <div class="button-row">
        <Button label={t("cancel")} onClick={close} />
        <Button
          look="primary"
          label={t("copy-link-yes")}
          disabled={busy}
          onClick={() => run(follow)}
        />
      </div>
    </Dialog>
  );
}
