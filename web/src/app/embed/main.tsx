// The entry point of the embedded board. It has no shell, because it must never touch the player's
// data. It is one classic script with the rules inside it, since a sandboxed frame could fetch
// neither a module nor WebAssembly from a host that sends no CORS headers.
import "./styles.css";
import { render } from "preact";
import compressedRules from "virtual:compressed-rules";
import { loadLanguage, t } from "../../base/i18n";
import { setSoundEnabled } from "../../base/ui/sound";
import startRules from "../../generated/rules";
import { canCompressLinks } from "../../model/links/compression";
import { decompress } from "../../model/links/decompression";
import { BadAddress } from "../../model/links/query";
import { readAddress } from "./address";
import { GameView } from "./GameView";
import { Problem } from "./Problem";
import { PuzzleView } from "./PuzzleView";

const app = document.getElementById("app") ?? document.body;

async function show(): Promise<void> {
  const { href, hash, search } = location;
  const shown = await readAddress(hash.slice(1) || search).catch((error: unknown) => {
    if (error instanceof BadAddress) return error;
    throw error;
  });
  if (href !== location.href) return;
  if (shown instanceof BadAddress) render(<Problem text={shown.message} />, app);
  else if ("puzzle" in shown) render(<PuzzleView key={href} {...shown} />, app);
  else render(<GameView key={href} {...shown} />, app);
}

async function start(): Promise<void> {
  await loadLanguage(document.documentElement.lang);
  app.replaceChildren();
  if (!canCompressLinks() || !("toSorted" in Array.prototype))
    return render(<Problem text={t("browser-too-old")} />, app);
  if (typeof WebAssembly === "undefined")
    return render(<Problem text={t("browser-no-webassembly")} />, app);
  // A reader of someone else's page does not expect sounds, and has no setting to stop them.
  setSoundEnabled(false);
  await startRules({ module_or_path: await decompress(compressedRules).arrayBuffer() });
  // A page that gives its frame another fragment does not load it again.
  addEventListener("hashchange", () => void show());
  await show();
}

void start()
  .catch((error: unknown) => {
    render(<Problem text={t("load-failed")} />, app);
    reportError(error);
  })
  .finally(() => (document.documentElement.dataset["ready"] = ""));
