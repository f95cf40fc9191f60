// Notices about the connection, unsent actions and errors.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import { joinSentences } from "../../base/ui/sentences";
import { Notice } from "../../widgets/layout/Notice";
import type { GameSession } from "./gameSession";
import { describeOutage, describeUnsent } from "../../model/online/words";

/** An action is usually acknowledged sooner than this, and then needs no notice. */
const SLOW_MS = 1500;

/** News that the player may close, since it hides whose turn it is. An error is an `alert`. */
export function News({ text, alert = false }: { text: string; alert?: boolean }): VNode | null {
  const [closed, setClosed] = useState<string>();
  useEffect(() => {
    if (!alert) announce(text);
  }, [text]);
  if (closed === text) return null;
  return (
    <Notice
      tone={alert ? "warning" : "info"}
      class="urgent"
      alert={alert}
      actions={
        <Button look="icon" icon="close" label={t("close")} onClick={() => setClosed(text)} />
      }
    >
      {text}
    </Notice>
  );
}

export function StatusNotices({ session }: { session: GameSession }): VNode {
  const seat = session.seat.value;
  const lost = session.connection.state.value === "lost";
  const isSlow = useHeldFor(Boolean(seat?.queue?.length), SLOW_MS);
  const outage = lost ? describeOutage() : session.paused.value && t("online-error-unavailable");
  const unsent = (outage || isSlow) && seat && describeUnsent(seat);
  const clocks =
    lost &&
    Boolean(session.view.value?.clock && session.view.value.times?.running) &&
    t("online-clocks-unknown");
  return (
    <>
      {(outage || unsent) && (
        <Notice tone="warning" class="urgent" attributes={{ "data-connection": "lost" }}>
          {joinSentences(outage, unsent, clocks)}
        </Notice>
      )}
      {session.errorMessage.value && <News text={session.errorMessage.value} alert />}
    </>
  );
}

/** Whether `condition` has held for `delay` milliseconds. */
function useHeldFor(condition: boolean, delay: number): boolean {
  const [hasHeld, setHasHeld] = useState(false);
  useEffect(() => {
    setHasHeld(false);
    const timer = condition ? setTimeout(() => setHasHeld(true), delay) : undefined;
    return () => clearTimeout(timer);
  }, [condition]);
  return condition && hasHeld;
}
