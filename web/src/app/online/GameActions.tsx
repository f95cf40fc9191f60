import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Confirm, Dialog } from "../../base/ui/Dialog";
import type { OfferKind, Phrase } from "../../model/server/protocol";
import { SpectatorLinkDialog } from "./SpectatorLinkDialog";
import type { SessionProps } from "./gameSession";

const PHRASES: Phrase[] = ["hello", "nice_move", "oops", "one_moment", "good_game", "thanks"];

/** The action buttons. They follow the server's permissions, and duplicate none of its rules. */
export function GameActions({ session, view }: SessionProps): VNode {
  const [open, setOpen] = useState<"resign" | "say" | "share">();
  const close = (): void => setOpen(undefined);
  const side = session.side.value;
  const isLeaving = session.isLeaving();
  const mayAbort = session.isAllowed("abort");
  const offer = (kind: OfferKind, icon: "undo" | "draw", label: string): VNode => (
    <Button
      look="tool"
      icon={icon}
      label={label}
      disabled={!session.isAllowed(`offer_${kind}`) || session.isSending(kind) || isLeaving}
      onClick={() => session.sendAction({ type: "offer", kind, seq: view.seq })}
    />
  );
  const say = (phrase: Phrase): void => {
    close();
    session.sendPhrase(phrase);
  };
  return (
    <>
      {session.isAllowed("resign") && (
        <>
          {offer("takeback", "undo", t("online-takeback"))}
          {offer("draw", "draw", t("online-draw"))}
          <Button
            look="tool"
            icon={mayAbort ? "close" : "flag"}
            label={t(mayAbort ? "online-abort" : "resign")}
            disabled={isLeaving}
            onClick={() => (mayAbort ? session.sendAction({ type: "abort" }) : setOpen("resign"))}
          />
        </>
      )}
      {side && (
        <Button
          look="tool"
          icon="speech"
          label={t("online-say")}
          disabled={!session.isAllowed("say") || session.connection.state.value !== "open"}
          onClick={() => setOpen("say")}
        />
      )}
      <Button look="tool" icon="link" label={t("online-share")} onClick={() => setOpen("share")} />
      {open === "resign" && !view.reason && (
        <Confirm
          question={t("resign-question")}
          yes={t("resign-confirm")}
          onYes={() => session.sendAction({ type: "resign" })}
          onClose={close}
        />
      )}
      {open === "say" && (
        <Dialog title={t("online-say-title")} onClose={close}>
          <div class="phrases">
            {PHRASES.map((phrase) => (
              <Button key={phrase} label={t(`phrase-${phrase}`)} onClick={() => say(phrase)} />
            ))}
          </div>
        </Dialog>
      )}
      {open === "share" && <SpectatorLinkDialog session={session} onClose={close} />}
    </>
  );
}
