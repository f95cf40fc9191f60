// The offers that stand, and the answer to the last one.
import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Announced } from "./Notices";
import type { Side } from "../../model/server/protocol";
import type { Scene } from "./table";
import { describeOffer } from "../../model/online/words";

export function Offers({ table, view, game, side }: Scene & { side: Side }): VNode {
  return (
    <>
      {view.offers.map((offer) => {
        const { kind } = offer;
        const answer = (type: "accept" | "decline", label: string): VNode => (
          <Button
            look={type === "accept" ? "primary" : "plain"}
            label={label}
            disabled={table.isSending(kind)}
            onClick={() => table.act({ type, kind, seq: view.seq })}
          />
        );
        return (
          <div key={kind} class="notice offer" data-offer={kind}>
            <p>{describeOffer(offer, side, game.position.turn)}</p>
            {offer.side === side ? (
              answer("decline", t("offer-withdraw"))
            ) : (
              <div class="button-row">
                {answer("decline", t("offer-decline"))}
                {answer("accept", t("offer-accept"))}
              </div>
            )}
          </div>
        );
      })}
    </>
  );
}

/** Says that the latest event declined the reader's offer, or took moves back. */
export function LatestAnswer({ table, view: { answer, seq } }: Scene): VNode | null {
  if (answer?.seq !== seq) return null;
  if (answer.plies > 0) return <Announced text={t("online-taken-back", { count: answer.plies })} />;
  const isDeclined = !answer.accepted && answer.side === table.side.value;
  return isDeclined ? <Announced text={t("offer-declined")} /> : null;
}
