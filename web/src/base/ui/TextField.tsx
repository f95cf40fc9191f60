import type { VNode } from "preact";

interface Props {
  label: string;
  value: string;
  onInput: (value: string) => void;
  maxLength: number;
  placeholder?: string;
  autocomplete?: "nickname" | "off";
  optional?: boolean;
}

/** One labelled line of text. */
export function TextField({
  label,
  onInput,
  optional,
  autocomplete = "off",
  ...input
}: Props): VNode {
  return (
    <label class="field">
      <span class="label">{label}</span>
      <input
        {...input}
        type="text"
        autocomplete={autocomplete}
        required={!optional}
        // Half an emoji, cut off by the limit, is not text that the server accepts.
        onInput={(event) => onInput(event.currentTarget.value.replace(/\p{Cs}/gu, ""))}
      />
    </label>
  );
}
