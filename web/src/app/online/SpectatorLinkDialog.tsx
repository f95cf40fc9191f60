import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Dialog } from "../../base/ui/Dialog";
import { gamePath } from "../../model/server/api";
import { ShareLink, shareUrl } from "../../widgets/link/ShareLink";
import type { GameSession } from "./gameSession";

/** The link for spectators. */
export function SpectatorLinkDialog({
  session,
  onClose,
}: {
  session: GameSession;
  onClose: () => void;
}): VNode {
  return (
    <Dialog title={t("online-share-title")} onClose={onClose}>
      <p>{t("online-share-how")}</p>
      <ShareLink url={shareUrl(gamePath(session.id))} label={t("online-game-link")} />
      {session.side.value && <TransferSeat session={session} />}
    </Dialog>
  );
}

/** The private link is behind a second button, so that it is not mistaken for the public one. */
export function TransferSeat({ session }: { session: GameSession }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button label={t("online-move-seat")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("online-move-seat")} onClose={() => setOpen(false)}>
          <p class="notice">{t("online-move-seat-how")}</p>
          <ShareLink
            url={shareUrl(gamePath(session.id), `#seat=${session.token.value}`)}
            label={t("online-seat-link")}
          />
        </Dialog>
      )}
    </>
  );
}
