import { useSignalEffect } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../base/i18n";
import { HAS_SERVER } from "../../base/address/hasServer";
import { GameNotification } from "./GameNotification";
import type { PageName } from "../../base/address/pages";
import { ROOT } from "../../base/address/root";
import { dismissStorageProblem, storageProblem } from "../../base/storage";
import { settings } from "../../model/player/settings";
import { Announcer } from "../../base/ui/Announcer";
import { Button } from "../../base/ui/Button";
import { keepFocus } from "../../base/ui/focus";
import { BackgroundWork } from "./BackgroundWork";
import { BoardProvider } from "./BoardProvider";

/** What surrounds every page, below the header. */
export function Layout({ page, children }: { page: PageName; children: ComponentChildren }): VNode {
  useSignalEffect(() => {
    const { theme, board, pieces } = settings.value;
    Object.assign(document.documentElement.dataset, { theme, board, pieces });
  });
  useLayoutEffect(keepFocus, []);
  return (
    <>
      <main id="main">
        <p id="load-failed" class="banner" role="alert" hidden>
          {t("load-failed")}
        </p>
        <StorageBanner />
        <BoardProvider>{children}</BoardProvider>
        {HAS_SERVER && !import.meta.env.SSR && (
          <>
            <GameNotification isHome={page === "home"} />
            <BackgroundWork page={page} />
          </>
        )}
      </main>
      <footer class="site-footer">
        <span>{t("footer")}</span>
        <a href={`${ROOT}licenses.txt`}>{t("licences")}</a>
      </footer>
      <Announcer />
    </>
  );
}

function StorageBanner(): VNode | null {
  if (!storageProblem.value) return null;
  return (
    <p class="banner storage-problem" role="alert">
      {t(`storage-${storageProblem.value}`)}
      <Button look="icon" icon="close" label={t("close")} onClick={dismissStorageProblem} />
    </p>
  );
}
