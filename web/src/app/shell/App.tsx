import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { PageName } from "../../base/address/pages";
import {
  isPlayAddress,
  type PlayInPlace,
  PlayInPlaceContext,
} from "../../base/address/playInPlace";
import { t } from "../../base/i18n";
import { nextTask } from "../../base/ui/nextTask";
import { renderHeader } from "./Header";
import { Layout } from "./Layout";
import { loadPage, type PageModule } from "./loadPage";

interface Props {
  name: PageName;
  Page: PageModule["Page"];
}

/** The page that was loaded, or the play page once a first move has led there from home. */
export function App(loaded: Props): VNode {
  const [{ name, Page }, show] = useState(loaded);
  const isPlay = useRef(name === "play");
  const focusedSquare = useRef<string | null | undefined>(undefined);

  const playInPlace = useMemo((): PlayInPlace => {
    const open = async (url: string, ready: Promise<void>): Promise<void> => {
      history.pushState(null, "", url);
      isPlay.current = true;
      const [page] = await Promise.all([loadPage("play"), ready]);
      if (!isPlayAddress()) return;
      focusedSquare.current = document.activeElement?.getAttribute("data-square");
      // Before the page changes, when it needs no new layout.
      scrollTo(0, 0);
      renderHeader("play");
      await nextTask();
      show({ name: "play", Page: page.Page });
    };
    return {
      preload: () => void loadPage("play").catch(() => undefined),
      // If the script cannot be fetched, the address still holds the move.
      open: (url, ready) => void open(url, ready).catch(() => location.reload()),
    };
  }, []);

  useLayoutEffect(() => {
    // The browser takes the two addresses for one document, and loads nothing on Back or Forward.
    addEventListener("popstate", () => isPlay.current !== isPlayAddress() && location.reload());
  }, []);

  useLayoutEffect(() => {
    if (name === loaded.name) return;
    document.documentElement.dataset["page"] = name;
    document.title = t("page-play-title");
  }, [name]);

  // After the frame, since focusing would force a layout.
  useEffect(() => {
    const square = focusedSquare.current;
    if (square) document.querySelector<HTMLElement>(`[data-square="${square}"]`)?.focus();
  }, [name]);

  return (
    <Layout page={name}>
      <PlayInPlaceContext.Provider value={playInPlace}>
        <Page />
      </PlayInPlaceContext.Provider>
    </Layout>
  );
}
