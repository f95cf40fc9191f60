// What a player must know of.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { opponent } from "../../model/rules";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import { joinSentences } from "../../base/ui/sentences";
import type { Side } from "../../model/server/protocol";
import type { Table } from "./table";
import { describeOutage, describeUnsent } from "../../model/online/words";

/** A reload is no departure: the count is shown only once somebody has been gone this long. */
const ABSENCE_MS = 3000;
/** An action is usually acknowledged sooner than this, and then needs no notice. */
const SLOW_MS = 1500;

/** A notice that a screen reader says too. */
export function Announced({ text }: { text: string }): VNode {
  useEffect(() => announce(text), [text]);
  return <p class="notice urgent">{text}</p>;
}

export function Trouble({ table }: { table: Table }): VNode {
  const seat = table.seat.value;
  const lost = table.connection.state.value === "lost";
  const isSlow = useLasting(Boolean(seat?.queue?.length), SLOW_MS);
  const outage = lost ? describeOutage() : table.paused.value && t("online-error-unavailable");
  const unsent = (outage || isSlow) && seat && describeUnsent(seat);
  const clocks = lost && Boolean(table.view.value?.times?.running) && t("online-clocks-unknown");
  return (
    <>
      {(outage || unsent) && (
        <p class="notice urgent waiting" data-connection="lost">
          {joinSentences(outage, unsent, clocks)}
        </p>
      )}
      {table.trouble.value && (
        <p class="notice urgent" role="alert">
          {table.trouble.value}
        </p>
      )}
    </>
  );
}

/** Whether `condition` has held for `delay` milliseconds. */
function useLasting(condition: boolean, delay: number): boolean {
  const [hasLasted, setHasLasted] = useState(false);
  useEffect(() => {
    setHasLasted(false);
    const timer = condition ? setTimeout(() => setHasLasted(true), delay) : undefined;
    return () => clearTimeout(timer);
  }, [condition]);
  return condition && hasLasted;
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
          disabled={table.isSending("claim")}
          onClick={() => table.act({ type: "claim" })}
        />
      )}
    </div>
  );
}
