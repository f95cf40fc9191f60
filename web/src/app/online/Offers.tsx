// Pending draw, takeback and rematch offers, and the answer to the last one.
import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Notice } from "../../widgets/layout/Notice";
import { News } from "./Notices";
import type { Side } from "../../model/server/protocol";
import type { SessionProps } from "./gameSession";
import { describeOffer } from "../../model/online/words";

export function Offers({ session, view, game, side }: SessionProps & { side: Side }): VNode {
  // Only the first is seen, so one that awaits the player's answer goes before their own.
  const offers = view.offers.toSorted((a, b) => Number(a.side === side) - Number(b.side === side));
  return (
    <>
      {offers.map((offer) => {
        const { kind } = offer;
        const answer = (type: "accept" | "decline", label: string): VNode => (
          <Button
            look={type === "accept" ? "primary" : "plain"}
            label={label}
            disabled={session.isSending(kind)}
            onClick={() => session.sendAction({ type, kind, seq: view.seq })}
          />
        );
        const actions =
          offer.side === side ? (
            answer("decline", t("offer-withdraw"))
          ) : (
            <>
              {answer("decline", t("offer-decline"))}
              {answer("accept", t("offer-accept"))}
            </>
          );
        return (
          <Notice key={kind} class="offer" attributes={{ "data-offer": kind }} actions={actions}>
            {describeOffer(offer, side, game.position.turn)}
          </Notice>
        );
      })}
    </>
  );
}

/** Says so if the latest event declined the user's offer, or took moves back. */
export function LatestAnswer({ session, view: { answer, seq } }: SessionProps): VNode | null {
  if (answer?.seq !== seq) return null;
  if (answer.plies > 0) return <News text={t("online-taken-back", { count: answer.plies })} />;
  const isDeclined = !answer.accepted && answer.side === session.side.value;
  return isDeclined ? <News text={t("offer-declined")} /> : null;
}
