import type { VNode } from "preact";

interface Props {
  label: string;
  values: readonly number[];
  describe: (value: number) => string;
  value: number;
  onChange: (value: number) => void;
}

/** One of many numbers, each shown in words. */
export function NumberSelect({ label, values, describe, value, onChange }: Props): VNode {
  return (
    <label class="field">
      <span class="label">{label}</span>
      <select
        autocomplete="off"
        value={value}
        onChange={(event) => onChange(Number(event.currentTarget.value))}
      >
        {values.map((option) => (
          <option key={option} value={option}>
            {describe(option)}
          </option>
        ))}
      </select>
    </label>
  );
}
