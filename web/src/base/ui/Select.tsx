import type { VNode } from "preact";
import type { Option } from "./Choice";

interface Props<T> {
  name: string;
  label: string;
  options: Option<T>[];
  /** More options, under headings. */
  groups?: { label: string; options: Option<T>[] }[];
  value: T;
  onChange: (value: T) => void;
}

function optionsOf(options: Option<string>[]): VNode[] {
  return options.map(({ value, label }) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}

/** One of many options, in a menu. A value that it lacks shows as its first option. */
export function Select<T extends string>(props: Props<T>): VNode {
  const { name, label, options, groups = [], value, onChange } = props;
  const all = [...options, ...groups.flatMap((group) => group.options)];
  const choose = (index: number): void => all[index] && onChange(all[index].value);
  return (
    <label class="field">
      <span class="label">{label}</span>
      <select
        name={name}
        value={all.some((option) => option.value === value) ? value : all[0]?.value}
        onChange={(event) => choose(event.currentTarget.selectedIndex)}
      >
        {optionsOf(options)}
        {groups.map((group) => (
          <optgroup key={group.label} label={group.label}>
            {optionsOf(group.options)}
          </optgroup>
        ))}
      </select>
    </label>
  );
}
