import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Choice } from "../../base/ui/Choice";
import { type Variant, VARIANTS } from "../../model/rules";

interface Props {
  value: Variant;
  onChange: (variant: Variant) => void;
}

/** Every variant, with what sets it apart. */
export function VariantList({ value, onChange }: Props): VNode {
  const options = VARIANTS.map((variant) => ({
    value: variant,
    label: t(`variant-${variant}`),
    note: t(`variant-${variant}-note`),
  }));
  return (
    <Choice
      label={t("variant")}
      name="variant"
      look="cards"
      options={options}
      value={value}
      onChange={onChange}
    />
  );
}
