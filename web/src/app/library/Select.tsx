import type { VNode } from "preact";

export type Option = [value: string, label: string];

interface Props {
  label: string;
  value: string;
  options: Option[];
  /** More options, under headings. */
  groups?: [heading: string, options: Option[]][];
  onChange: (value: string) => void;
}

function optionsOf(options: Option[]): VNode[] {
  return options.map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}

/** A labelled menu. A value that it lacks shows as its first option. */
export function Select({ label, value, options, groups = [], onChange }: Props): VNode {
  const all = [...options, ...groups.flatMap(([, own]) => own)];
  return (
    <label class="field">
      <span class="label">{label}</span>
      <select
        autocomplete="off"
        value={(all.find(([known]) => known === value) ?? all[0])?.[0]}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {optionsOf(options)}
        {groups.map(([heading, own]) => (
          <optgroup key={heading} label={heading}>
            {optionsOf(own)}
          </optgroup>
        ))}
      </select>
    </label>
  );
}
