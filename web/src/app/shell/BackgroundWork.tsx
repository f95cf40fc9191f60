import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { withLateMessages } from "../../base/i18n";
import type { PageName } from "../../base/address/pages";
import { useAsync } from "../../base/ui/useAsync";
import { copyMarker, copyState, linkedCopyToken } from "../../model/copy/state";
import { heldChallenge } from "../../model/online/turns";
import { pushState } from "../../model/push/state";
import { hasPlaces } from "../../model/tournaments/state";

/** Calls `start` if `key` is truthy. When `key` changes, calls the stop function that it returned. */
function useWork(key: unknown, start: () => Promise<() => void>): void {
  useEffect(() => {
    // If the code cannot be fetched, the next page tries again.
    const started = key ? start().catch(() => undefined) : undefined;
    return () => void started?.then((stop) => stop?.());
  }, [key]);
}

/** Starts what this player needs on every page. Each part's code loads only for those who do. */
export function BackgroundWork({ page }: { page: PageName }): VNode | null {
  const challenge = heldChallenge();
  useWork(challenge?.id, async () => (await import("../../model/challenges/hold")).hold(challenge));
  useWork(hasPlaces(), async () => (await import("../../model/tournaments/watch")).watchPlaces());
  useWork(Boolean(pushState.value), async () =>
    (await import("../../model/push/subscription")).keepSubscribed(),
  );
  const hasCopy = Boolean(copyState.value ?? copyMarker());
  useWork(hasCopy, async () => (await import("./data/keepInSync")).keepInSync(page));
  const { value: Dialog } = useAsync(
    async () =>
      linkedCopyToken() && (await withLateMessages(import("./data/CopyLinkDialog"))).CopyLinkDialog,
    [],
  );
  return Dialog ? <Dialog /> : null;
}
