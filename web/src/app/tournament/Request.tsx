// What the page shows of a request that it sends.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Dialog } from "../../base/ui/Dialog";
import type { TournamentSession } from "./session";

export function Failure({ session }: { session: TournamentSession }): VNode | null {
  const notice = useRef<HTMLParagraphElement>(null);
  const text = session.failure.value;
  useLayoutEffect(() => notice.current?.scrollIntoView({ block: "nearest" }), [text]);
  return text ? (
    <p ref={notice} class="notice" role="alert">
      {text}
    </p>
  ) : null;
}

interface Props {
  session: TournamentSession;
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A dialog that sends requests, and says why one has failed. */
export function RequestDialog({ session, title, onClose, children }: Props): VNode {
  useLayoutEffect(() => {
    const clear = (): void => void (session.failure.value = undefined);
    clear();
    return clear;
  }, []);
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="tournament-dialog">
        {children}
        <Failure session={session} />
      </div>
    </Dialog>
  );
}
