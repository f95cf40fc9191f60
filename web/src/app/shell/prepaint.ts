// Runs before the first paint, so that the wrong theme never flashes and the double-tap guard sees
// every tap. It is loaded as a classic script, so it may import only files that nothing else
// imports: a shared one would become a separate chunk.
import { guardDoubleTaps } from "../../base/ui/doubleTap";

function prepare(): void {
  guardDoubleTaps();

  const script = document.currentScript as HTMLScriptElement;
  const worker = new URL(script.dataset["worker"] ?? "", script.src);
  // oxlint-disable-next-line no-new -- It needs no message, and ends by itself.
  new Worker(worker, { name: document.documentElement.lang });

  // An anchor, or a position that the browser restores, needs the whole page laid out at once.
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (arrival?.type === "navigate" && !location.hash)
    document.documentElement.dataset["fromTop"] = "";

  try {
    // The home page's static form shows the defaults. Flag a visitor who may have other choices, so
    // that the page does not show the wrong ones first.
    const isReturning = Object.keys(localStorage).some((key) => key.startsWith("naname."));
    if (isReturning || location.search) document.documentElement.dataset["personal"] = "";
    const stored = JSON.parse(localStorage.getItem("naname.settings") ?? "") as {
      data: Record<string, string | undefined>;
    };
    for (const setting of ["theme", "board", "pieces"]) {
      if (stored.data[setting]) document.documentElement.dataset[setting] = stored.data[setting];
    }
  } catch {
    // Nothing is stored, or storage is blocked: keep the system's theme.
  }
}

if (top === self) prepare();
else {
  // A static host may allow framing, and another site could then trick the player into pressing
  // these buttons. So the page is emptied before it is drawn, and its other scripts never run.
  stop();
  document.documentElement.replaceChildren();
}
