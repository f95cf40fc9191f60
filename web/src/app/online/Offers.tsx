// Pending draw, takeback and rematch offers, and the answer to the last one.
import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { AnnouncedNotice } from "./Notices";
import type { Side } from "../../model/server/protocol";
import type { SessionProps } from "./gameSession";
import { describeOffer } from "../../model/online/words";

export function Offers({ session, view, game, side }: SessionProps & { side: Side }): VNode {
  return (
    <>
      {view.offers.map((offer) => {
        const { kind } = offer;
        const answer = (type: "accept" | "decline", label: string): VNode => (
          <Button
            look={type === "accept" ? "primary" : "plain"}
            label={label}
            disabled={session.isSending(kind)}
            onClick={() => session.sendAction({ type, kind, seq: view.seq })}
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

/** Says so if the latest event declined the user's offer, or took moves back. */
export function LatestAnswer({ session, view: { answer, seq } }: SessionProps): VNode | null {
  if (answer?.seq !== seq) return null;
  if (answer.plies > 0)
    return <AnnouncedNotice text={t("online-taken-back", { count: answer.plies })} />;
  const isDeclined = !answer.accepted && answer.side === session.side.value;
  return isDeclined ? <AnnouncedNotice text={t("offer-declined")} /> : null;
}
