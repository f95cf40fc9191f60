import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { openBlob } from "./open";

/** Opens whatever is dropped or pasted on the page, but for text that is meant for a field. */
export function Intake({ onTaken }: { onTaken: () => void }): VNode | null {
  const [hovering, setHovering] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const on = <K extends keyof WindowEventMap>(
      type: K,
      listener: (event: WindowEventMap[K]) => unknown,
    ): void => addEventListener(type, listener, { signal: listening.signal });
    // Text that is dragged from one place on the page to another is no game.
    let ownDrag = false;
    const isOurs = (event: Event, data: DataTransfer | null): data is DataTransfer => {
      const inField = event.target instanceof Element && event.target.closest("input, textarea");
      return data !== null && (data.types.includes("Files") || (!inField && !ownDrag));
    };
    const receive = (event: Event, data: DataTransfer | null): void => {
      setHovering(false);
      if (!isOurs(event, data)) return;
      event.preventDefault();
      const [file, text] = [data.files[0], data.getData("text/plain")];
      // Text copied from a word processor comes with a picture of itself.
      const isText = text.trim() !== "" && (!file || file.type.startsWith("image/"));
      if (isText) void openBlob(new Blob([text]));
      else if (file) void openBlob(file, file.name);
      onTaken();
    };
    on("paste", (event) => receive(event, event.clipboardData));
    on("drop", (event) => receive(event, event.dataTransfer));
    on("dragstart", () => (ownDrag = true));
    on("dragend", () => (ownDrag = false));
    on("dragleave", (event) => event.relatedTarget ?? setHovering(false));
    on("dragover", (event) => {
      const ours = isOurs(event, event.dataTransfer);
      setHovering(ours);
      if (ours) event.preventDefault();
    });
    return () => listening.abort();
  }, []);
  return hovering ? <p class="drop-target">{t("analysis-drop")}</p> : null;
}
