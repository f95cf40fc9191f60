import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { playAnyone } from "../../model/online/start";
import type { SessionProps } from "./gameSession";

/** Looks for another stranger who wants the same rules and clock. */
export function SearchAgain({ session, view }: SessionProps): VNode {
  const [busy, setBusy] = useState(false);
  const search = async (): Promise<void> => {
    setBusy(true);
    session.errorMessage.value = await playAnyone(view);
    setBusy(false);
  };
  return (
    <Button
      look="primary"
      label={t("online-anyone")}
      disabled={busy}
      onClick={() => void search()}
    />
  );
}
