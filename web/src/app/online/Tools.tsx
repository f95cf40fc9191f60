import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Confirm, Dialog } from "../../base/ui/Dialog";
import type { OfferKind, Phrase } from "../../model/server/protocol";
import { Share } from "./Share";
import type { Scene } from "./table";

const PHRASES: Phrase[] = ["hello", "nice_move", "oops", "one_moment", "good_game", "thanks"];

/** The buttons follow what the server allows, and work out no rule for themselves. */
export function Tools({ table, view }: Scene): VNode {
  const [open, setOpen] = useState<"resign" | "say" | "share">();
  const close = (): void => setOpen(undefined);
  const side = table.side.value;
  const isLeaving = table.isSending("resign") || table.isSending("abort");
  const mayAbort = table.may("abort");
  const offer = (kind: OfferKind, icon: "undo" | "draw", label: string): VNode => (
    <Button
      look="tool"
      icon={icon}
      label={label}
      disabled={!table.may(`offer_${kind}`) || table.isSending(kind) || isLeaving}
      onClick={() => table.act({ type: "offer", kind, seq: view.seq })}
    />
  );
  const say = (phrase: Phrase): void => {
    close();
    table.say(phrase);
  };
  return (
    <>
      {table.may("resign") && (
        <>
          {offer("takeback", "undo", t("online-takeback"))}
          {offer("draw", "draw", t("online-draw"))}
          <Button
            look="tool"
            icon={mayAbort ? "close" : "flag"}
            label={t(mayAbort ? "online-abort" : "resign")}
            disabled={isLeaving}
            onClick={() => (mayAbort ? table.act({ type: "abort" }) : setOpen("resign"))}
          />
        </>
      )}
      {side && (
        <Button
          look="tool"
          icon="speech"
          label={t("online-say")}
          disabled={!table.may("say") || table.connection.state.value !== "open"}
          onClick={() => setOpen("say")}
        />
      )}
      <Button look="tool" icon="link" label={t("online-share")} onClick={() => setOpen("share")} />
      {open === "resign" && !view.reason && (
        <Confirm
          question={t("resign-question")}
          yes={t("resign-confirm")}
          onYes={() => table.act({ type: "resign" })}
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
      {open === "share" && <Share table={table} onClose={close} />}
    </>
  );
}
