import type { RefObject, VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { announce } from "./announce";
import { Button } from "./Button";

interface Props {
  field: RefObject<HTMLInputElement | HTMLTextAreaElement | null>;
  /** What the field holds. Absent while it is being made. */
  text: string | undefined;
  label: string;
  look?: "plain" | "primary";
}

/** Copies the text of `field`, and tells whether that worked. If not, the text is left selected. */
async function copyField(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // The Clipboard API is missing on plain HTTP, as on a home network.
    return document.execCommand("copy");
  }
}

/** Copies a field's text, and shows "Copied" until that text changes. */
export function CopyButton({ field, text, label, look }: Props): VNode {
  const [copied, setCopied] = useState<string>();
  const done = text !== undefined && copied === text;
  const copy = async (): Promise<void> => {
    const focused = document.activeElement;
    if (!field.current || !(await copyField(field.current))) return;
    // Selecting the text took the focus.
    if (focused instanceof HTMLElement) focused.focus();
    setCopied(text);
    announce(t("copied"));
  };
  return (
    <Button
      look={look}
      icon={done ? "check" : "copy"}
      label={done ? t("copied") : label}
      disabled={text === undefined}
      onClick={() => void copy()}
    />
  );
}
