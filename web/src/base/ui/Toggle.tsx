import type { VNode } from "preact";

interface Props {
  label: string;
  /** For screen readers and the tooltip, where `label` is cut short. It must contain `label`. */
  fullLabel?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Toggle({ label, fullLabel, checked, onChange }: Props): VNode {
  return (
    <label class="toggle" title={fullLabel}>
      <span>{label}</span>
      <input
        type="checkbox"
        role="switch"
        aria-label={fullLabel}
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
