// What a player must know of, or answer.
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { opponent } from "../rules";
import { announce } from "../ui/announce";
import { Button } from "../ui/Button";
import type { Side } from "./protocol";
import type { Scene, Table } from "./table";
import { describeOffer, describeOutage } from "./words";

/** A reload is no departure: the count is shown only once somebody has been gone this long. */
const ABSENCE_MS = 3000;

export function Trouble({ table }: { table: Table }): VNode {
  const lost = table.connection.state.value === "lost";
  return (
    <>
      {lost && (
        <p class="notice waiting" data-connection="lost">
          {describeOutage()} {table.unsent.value && t("online-move-kept")}
        </p>
      )}
      {table.trouble.value && (
        <p class="notice" role="alert">
          {table.trouble.value}
        </p>
      )}
    </>
  );
}

export function Offers({ table, view, side }: Scene & { side: Side }): VNode {
  const disabled = table.connection.state.value !== "open";
  const [declined, withdraw] = useDeclined(view, side);
  return (
    <>
      {view.offers.map((offer) => {
        const { kind } = offer;
        const decline = (): void => {
          withdraw();
          table.act({ type: "decline", kind });
        };
        return (
          <div key={kind} class="notice offer" data-offer={kind}>
            <p>{describeOffer(offer, side)}</p>
            {offer.side === side ? (
              <Button label={t("offer-withdraw")} disabled={disabled} onClick={decline} />
            ) : (
              <div class="button-row">
                <Button label={t("offer-decline")} disabled={disabled} onClick={decline} />
                <Button
                  look="primary"
                  label={t("offer-accept")}
                  disabled={disabled}
                  onClick={() => table.act({ type: "accept", kind })}
                />
              </div>
            )}
          </div>
        );
      })}
      {declined && <p class="notice">{t("offer-declined")}</p>}
    </>
  );
}

/** Whether the latest event turned down an offer of `side`, and a way to say that it withdrew one. */
function useDeclined(view: Scene["view"], side: Side): [boolean, () => void] {
  const [declinedAt, setDeclinedAt] = useState(0);
  const previous = useRef(view);
  const withdrew = useRef(false);
  useEffect(() => {
    const before = previous.current;
    previous.current = view;
    const own = ({ offers }: typeof view): number => offers.filter((it) => it.side === side).length;
    const sameGame =
      view.moves.length === before.moves.length && view.status === before.status && !view.rematch;
    if (sameGame && own(view) < own(before) && !withdrew.current) {
      setDeclinedAt(view.seq);
      announce(t("offer-declined"));
    }
    withdrew.current = false;
  }, [view.seq]);
  return [declinedAt === view.seq, () => (withdrew.current = true)];
}

/** Counts down to the moment when the win can be claimed from an opponent who has left. */
export function Claim({ table, side }: { table: Table; side: Side }): VNode | null {
  const presence = table.connection.state.value === "open" ? table.presence.value : undefined;
  const forfeit = presence?.[opponent(side)].forfeit ?? undefined;
  const gone = forfeit !== undefined;
  const [since, setSince] = useState<number>();
  const [, redraw] = useState(0);
  useEffect(() => {
    setSince(gone ? performance.now() : undefined);
    if (!gone) return undefined;
    const timer = setInterval(() => redraw(performance.now()), 500);
    return () => clearInterval(timer);
  }, [gone]);
  const now = performance.now();
  const seconds = presence && gone ? Math.ceil((presence.at + forfeit - now) / 1000) : Infinity;
  const due = seconds <= 0;
  const shown = gone && (due || now - (since ?? now) >= ABSENCE_MS);
  const text = shown && (due ? t("online-claim-now") : t("online-claim-in", { seconds }));
  useEffect(() => {
    if (text) announce(text);
  }, [shown, due]);

  if (!text) return null;
  return (
    <div class="notice offer">
      <p>{text}</p>
      {due && (
        <Button
          look="primary"
          label={t("online-claim")}
          onClick={() => table.act({ type: "claim" })}
        />
      )}
    </div>
  );
}
