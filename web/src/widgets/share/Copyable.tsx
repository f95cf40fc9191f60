import "./share.css";
import type { VNode } from "preact";
import { useId, useRef } from "preact/hooks";
import { t } from "../../base/i18n";
import { CopyButton } from "../../base/ui/CopyButton";

interface Props {
  label: string;
  /** Absent while it is being made. */
  text: string | undefined;
  /** Gives it several lines. */
  long?: boolean;
}

/** A read-only text field with a Copy button. */
export function Copyable({ label, text, long }: Props): VNode {
  const id = useId();
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const shared = {
    readOnly: true,
    value: text ?? "",
    placeholder: t("loading"),
    "aria-labelledby": id,
  };
  return (
    <div class="field copyable" role="group" aria-labelledby={id}>
      <span id={id} class="label">
        {label}
      </span>
      {long ? (
        <textarea ref={field} rows={9} {...shared} />
      ) : (
        <input ref={field} type="text" {...shared} />
      )}
      <CopyButton field={field} text={text} label={t("share-copy")} />
    </div>
  );
}
