import "./library.css";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../base/i18n";
import type { Source } from "../../model/library/collection";

interface Props {
  /** Only the function of the first render is used. */
  onReceive: (sources: [Source, ...Source[]]) => void;
}

/** Takes files or text that are dropped or pasted on the page, except text aimed at a field. */
export function PasteAndDrop({ onReceive }: Props): VNode | null {
  const [hovering, setHovering] = useState(false);
  useLayoutEffect(() => {
    const listeners = new AbortController();
    const on = <K extends keyof WindowEventMap>(
      type: K,
      listener: (event: WindowEventMap[K]) => unknown,
    ): void => addEventListener(type, listener, { signal: listeners.signal });
    // Text dragged from within this page is ignored.
    let internalDrag = false;
    const accepts = (event: Event, data: DataTransfer | null): data is DataTransfer => {
      const inField = event.target instanceof Element && event.target.closest("input, textarea");
      return data !== null && (data.types.includes("Files") || (!inField && !internalDrag));
    };
    const receive = (event: Event, data: DataTransfer | null): void => {
      setHovering(false);
      if (!accepts(event, data)) return;
      event.preventDefault();
      const [file, ...more] = Array.from(data.files, (blob) => ({ blob, name: blob.name }));
      const text = data.getData("text/plain");
      // Text copied from a word processor comes with a picture of itself.
      const isText = text.trim() !== "" && (!file || file.blob.type.startsWith("image/"));
      if (isText) onReceive([{ blob: new Blob([text]), name: "" }]);
      else if (file) onReceive([file, ...more]);
    };
    on("paste", (event) => receive(event, event.clipboardData));
    on("drop", (event) => receive(event, event.dataTransfer));
    on("dragstart", () => (internalDrag = true));
    on("dragend", () => (internalDrag = false));
    on("dragleave", (event) => event.relatedTarget ?? setHovering(false));
    on("dragover", (event) => {
      const accepted = accepts(event, event.dataTransfer);
      setHovering(accepted);
      if (accepted) event.preventDefault();
    });
    return () => listeners.abort();
  }, []);
  return hovering ? <p class="drop-target">{t("analysis-drop")}</p> : null;
}
