// Notices about the connection, unsent actions and errors.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { announce } from "../../base/ui/announce";
import { joinSentences } from "../../base/ui/sentences";
import type { GameSession } from "./gameSession";
import { describeOutage, describeUnsent } from "../../model/online/words";

/** An action is usually acknowledged sooner than this, and then needs no notice. */
const SLOW_MS = 1500;

/** A notice that is also announced to screen readers. */
export function AnnouncedNotice({ text }: { text: string }): VNode {
  useEffect(() => announce(text), [text]);
  return <p class="notice urgent">{text}</p>;
}

export function StatusNotices({ session }: { session: GameSession }): VNode {
  const seat = session.seat.value;
  const lost = session.connection.state.value === "lost";
  const isSlow = useHeldFor(Boolean(seat?.queue?.length), SLOW_MS);
  const outage = lost ? describeOutage() : session.paused.value && t("online-error-unavailable");
  const unsent = (outage || isSlow) && seat && describeUnsent(seat);
  const clocks = lost && Boolean(session.view.value?.times?.running) && t("online-clocks-unknown");
  return (
    <>
      {(outage || unsent) && (
        <p class="notice urgent waiting" data-connection="lost">
          {joinSentences(outage, unsent, clocks)}
        </p>
      )}
      {session.errorMessage.value && (
        <p class="notice urgent" role="alert">
          {session.errorMessage.value}
        </p>
      )}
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
