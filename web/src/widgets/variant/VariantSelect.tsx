import "./variant.css";
import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Icon } from "../../base/ui/Icon";
import { type Variant, VARIANTS } from "../../model/rules";

interface Props {
  value: Variant;
  onChange: (variant: Variant) => void;
  /** Shown above it, as in a form. Without one it is compact, for a page's title row. */
  label?: string;
}

/** The choice of variant in one line, however many there are. */
export function VariantSelect({ value, onChange, label }: Props): VNode {
  return (
    <label class={label ? "field" : "variant-compact"}>
      <span class={label ? "label" : "visually-hidden"}>{label ?? t("variant")}</span>
      <select
        name="variant"
        autocomplete="off"
        value={value}
        onChange={({ currentTarget }) => onChange(VARIANTS[currentTarget.selectedIndex] ?? value)}
      >
        {VARIANTS.map((variant) => (
          <option key={variant} value={variant}>
            {t(`variant-${variant}`)}
          </option>
        ))}
      </select>
      {!label && <Icon name="down" />}
    </label>
  );
}
