import "./share.css";
import type { VNode } from "preact";
import { useId, useRef } from "preact/hooks";
import { t } from "../i18n";
import { CopyButton } from "../ui/CopyButton";

interface Props {
  label: string;
  /** Absent while it is being made. */
  text: string | undefined;
  rows?: number;
}

/** Text to take elsewhere. */
export function Copyable({ label, text, rows = 1 }: Props): VNode {
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  return (
    <div class="field copyable" role="group" aria-labelledby={id}>
      <span id={id} class="label">
        {label}
      </span>
      <textarea
        ref={field}
        readOnly
        rows={rows}
        wrap={rows > 1 ? "soft" : "off"}
        value={text ?? ""}
        placeholder={t("loading")}
        aria-labelledby={id}
      />
      <CopyButton field={field} text={text} label={t("share-copy")} />
    </div>
  );
}
