import type { VNode } from "preact";
import type { Option } from "./Choice";

interface Props<T> {
  name: string;
  label: string;
  options: Option<T>[];
  value: T;
  onChange: (value: T) => void;
}

/** One of many options, in a menu. */
export function Select<T extends string>({
  name,
  label,
  options,
  value,
  onChange,
}: Props<T>): VNode {
  const choose = (index: number): void => options[index] && onChange(options[index].value);
  return (
    <label class="field">
      <span class="label">{label}</span>
      <select
        name={name}
        value={value}
        onChange={(event) => choose(event.currentTarget.selectedIndex)}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}
