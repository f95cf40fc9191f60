import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { opponent } from "../../model/rules";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import type { Side } from "../../model/server/protocol";
import { Notice } from "../../widgets/layout/Notice";
import type { GameSession } from "./gameSession";

/** The countdown is shown only after this long, so that an opponent's reload does not show it. */
const ABSENCE_MS = 3000;

/** Counts down to the moment when the win can be claimed from an opponent who has left. */
export function ClaimWin({ session, side }: { session: GameSession; side: Side }): VNode | null {
  const presence = session.connection.state.value === "open" ? session.presence.value : undefined;
  const forfeit = presence?.[opponent(side)].forfeit ?? undefined;
  const gone = forfeit !== undefined;
  const [since, setSince] = useState<number>();
  const [, rerender] = useState(0);
  useEffect(() => {
    setSince(gone ? performance.now() : undefined);
    if (!gone) return undefined;
    const timer = setInterval(() => rerender(performance.now()), 500);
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
  const claim = (
    <Button
      look="primary"
      label={t("online-claim")}
      disabled={session.isSending("claim")}
      onClick={() => session.sendAction({ type: "claim" })}
    />
  );
  return (
    <Notice tone="warning" class="offer" actions={due && claim}>
      {text}
    </Notice>
  );
}
