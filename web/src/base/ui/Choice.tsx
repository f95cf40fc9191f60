import type { VNode } from "preact";

export interface Option<T> {
  value: T;
  label: string;
  /** A second, smaller line. */
  note?: string;
  /** Shown above the label. */
  picture?: VNode;
}

interface Props<T> {
  label: string;
  /** The form field's name. */
  name: string;
  options: readonly Option<T>[];
  value: T;
  onChange: (value: T) => void;
  /** `cards` lays the options out two to a row. */
  look?: "row" | "cards";
}

/** One of a few options, all in view. */
export function Choice<T extends string>(props: Props<T>): VNode {
  const { label, name, options, value, onChange, look = "row" } = props;
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class={`choice choice-${look}`}>
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={name}
              value={option.value}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.picture}
            <span>{option.label}</span>
            {option.note && <small>{option.note}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
