import "./variant.css";
import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Choice } from "../../base/ui/Choice";
import { type Variant, VARIANT_RULES, VARIANTS } from "../../model/rules";

interface Props {
  value: Variant;
  onChange: (variant: Variant) => void;
}

/** Every variant, with its board's size, where it is played and what sets it apart. */
export function VariantList({ value, onChange }: Props): VNode {
  const options = VARIANTS.map((variant) => {
    const { size } = VARIANT_RULES[variant];
    return {
      value: variant,
      label: t(`variant-${variant}`),
      note: t(`variant-${variant}-note`),
      picture: (
        <b class="variant-size" aria-hidden="true">
          {size}×{size}
        </b>
      ),
    };
  });
  return (
    <Choice
      label={t("variant")}
      name="variant"
      look="list"
      options={options}
      value={value}
      onChange={onChange}
    />
  );
}
