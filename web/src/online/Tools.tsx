import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { Confirm, Dialog } from "../ui/Dialog";
import type { OfferKind, Phrase } from "./protocol";
import { Share } from "./Share";
import type { Scene } from "./table";

const PHRASES: Phrase[] = ["hello", "nice_move", "oops", "one_moment", "good_game", "thanks"];

export function Tools({ table, view, game }: Scene): VNode {
  const [open, setOpen] = useState<"resign" | "say" | "share">();
  const close = (): void => setOpen(undefined);
  const side = table.side.value;
  const away = table.connection.state.value !== "open";
  const hasMoved = game.routes.some((route) => route.color === side);
  const offer = (
    kind: OfferKind,
    icon: "undo" | "draw",
    label: string,
    possible: boolean,
  ): VNode => (
    <Button
      look="tool"
      icon={icon}
      label={label}
      disabled={away || !possible || view.offers.some((it) => it.kind === kind)}
      onClick={() => table.act({ type: "offer", kind })}
    />
  );
  const say = (phrase: Phrase): void => {
    close();
    table.act({ type: "say", phrase });
  };
  return (
    <>
      {side && !view.reason && (
        <>
          {offer("takeback", "undo", t("online-takeback"), hasMoved)}
          {offer("draw", "draw", t("online-draw"), true)}
          <Button
            look="tool"
            icon={hasMoved ? "flag" : "close"}
            label={t(hasMoved ? "resign" : "online-abort")}
            disabled={away}
            onClick={() => (hasMoved ? setOpen("resign") : table.act({ type: "abort" }))}
          />
        </>
      )}
      {side && (
        <Button
          look="tool"
          icon="speech"
          label={t("online-say")}
          disabled={away}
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
