import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { Choice } from "../../base/ui/Choice";
import { Later } from "../../base/ui/stages";
import type { Illustration } from "../../model/content/guide";
import { GuideFigure } from "./GuideFigure";
import { diagramOf } from "./diagrams";

/** One figure for each variant, of which the reader picks one. All are shown in print. */
export function VariantSwitch({ items }: { items: Illustration[] }): VNode {
  const name = items[0]?.id ?? "";
  const [chosen, choose] = useState(name);
  return (
    <div class="variant-switch">
      <div class="needs-script">
        <Choice
          label={t("variant")}
          name={name}
          options={items.map((item) => ({
            value: item.id,
            label: t(`variant-${diagramOf(item).variant}`),
          }))}
          value={chosen}
          onChange={choose}
        />
      </div>
      {items.map((item, index) => (
        <div key={item.id} class={item.id === chosen ? undefined : "not-chosen"}>
          <Later frames={index}>
            <GuideFigure item={item} />
          </Later>
        </div>
      ))}
    </div>
  );
}
