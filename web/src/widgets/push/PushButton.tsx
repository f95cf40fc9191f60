import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t, withLateMessages } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Dialog } from "../../base/ui/Dialog";
import { useAsync } from "../../base/ui/useAsync";
import { pushState } from "../../model/push/state";

/** Leads to the switch for notifications, from a page where the player has to wait. */
export function PushButton(): VNode {
  const [open, setOpen] = useState(false);
  const label = t(pushState.value ? "push-button-on" : "push-button");
  return (
    <>
      <Button icon="bell" label={label} onClick={() => setOpen(true)} />
      {open && <PushDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function PushDialog({ onClose }: { onClose: () => void }): VNode {
  const { value, failed } = useAsync(() => withLateMessages(import("./PushSwitch")), []);
  return (
    <Dialog title={t("push")} onClose={onClose}>
      {value ? <value.PushSwitch /> : <p role="status">{t(failed ? "load-failed" : "loading")}</p>}
    </Dialog>
  );
}
