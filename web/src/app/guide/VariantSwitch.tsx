import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { Choice } from "../../base/ui/Choice";
import { Later } from "../../base/ui/stages";
import type { Illustration } from "../../model/content/guide";
import { Figure } from "../../widgets/exercise/Figure";
import { SquareNamesFigure } from "./SquareNamesFigure";
import { diagramOf } from "./diagrams";

/** One figure for each variant, of which the reader picks one. All are shown in print. */
export function VariantSwitch({ items }: { items: Illustration[] }): VNode {
  const panels = useMemo(() => items.map((item) => ({ item, ...diagramOf(item.id) })), [items]);
  const name = items[0]?.id ?? "";
  const [chosen, choose] = useState(name);
  return (
    <div class="variant-switch">
      <div class="needs-script">
        <Choice
          label={t("variant")}
          name={name}
          options={panels.map(({ item, variant }) => ({
            value: item.id,
            label: t(`variant-${variant}`),
          }))}
          value={chosen}
          onChange={choose}
        />
      </div>
      {panels.map(({ item, names }, index) => (
        <div key={item.id} class={item.id === chosen ? undefined : "not-chosen"}>
          <Later frames={index}>
            {names ? (
              <SquareNamesFigure item={item} />
            ) : (
              <Figure item={item} diagram={diagramOf(item.id)} />
            )}
          </Later>
        </div>
      ))}
    </div>
  );
}
