import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Dialog } from "../../base/ui/Dialog";
import { Link } from "./Link";
import type { Table } from "./table";

/** The link for spectators. */
export function Share({ table, onClose }: { table: Table; onClose: () => void }): VNode {
  return (
    <Dialog title={t("online-share-title")} onClose={onClose}>
      <p>{t("online-share-how")}</p>
      <Link id={table.id} label={t("online-game-link")} />
      {table.side.value && <MoveSeat table={table} />}
    </Dialog>
  );
}

/** The private link is one step further in, so that it is not sent in place of the public one. */
export function MoveSeat({ table }: { table: Table }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button label={t("online-move-seat")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("online-move-seat")} onClose={() => setOpen(false)}>
          <p class="notice">{t("online-move-seat-how")}</p>
          <Link id={table.id} token={table.token.value} label={t("online-seat-link")} />
        </Dialog>
      )}
    </>
  );
}
