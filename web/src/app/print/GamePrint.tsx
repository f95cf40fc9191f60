import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { pageQuery, pageUrl } from "../../base/address/pages";
import { replaceAddress } from "../../base/address/replaceAddress";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Choice } from "../../base/ui/Choice";
import { Toggle } from "../../base/ui/Toggle";
import { linkTree, tagOf } from "../../model/records/tree";
import { playersOf } from "../../model/records/words";
import { opponent } from "../../model/rules";
import { exportedTree } from "../../model/study/exportedTree";
import type { Study } from "../../model/study/study";
import { chooseDiagrams, DIAGRAM_CHOICES } from "./diagrams";
import { type GameOptions, optionsQuery, readOptions } from "./gameOptions";
import { GamePaper } from "./GamePaper";
import { PrintLayout } from "./PrintLayout";
import { typeset } from "./typeset";

/** A game with its notes and diagrams. */
export function GamePrint({ id, study }: { id: string; study: Study }): VNode {
  const tree = useMemo(() => exportedTree(study), [study]);
  const [options, setOptions] = useState(() => readOptions(pageQuery(), study.bottom));
  const change = (next: Partial<GameOptions>): void => {
    setOptions({ ...options, ...next });
    replaceAddress(pageUrl("print", { saved: id, ...optionsQuery({ ...options, ...next }) }));
  };
  const linked = useMemo(() => linkTree(tree), [tree]);
  const { toggled } = options;
  const diagrams = chooseDiagrams(tree, linked, options.diagrams);
  for (const node of toggled) if (!diagrams.delete(node)) diagrams.add(node);
  const toggle = (node: number): void =>
    change({
      toggled: toggled.includes(node) ? toggled.filter((it) => it !== node) : [...toggled, node],
    });
  const players = playersOf(tree.tags, tree.variant).map(({ name }) => name);
  const title =
    players.join(" – ") || (tagOf(tree.tags, "Event") ?? t(`variant-${tree.variant}-full`));

  const settings = (
    <div class="card print-card">
      <Choice
        label={t("print-diagrams")}
        name="diagrams"
        options={DIAGRAM_CHOICES.map((value) => ({ value, label: t(`print-diagrams-${value}`) }))}
        value={options.diagrams}
        onChange={(value) => change({ diagrams: value, toggled: [] })}
      />
      <p class="print-note">{t("print-diagrams-help")}</p>
      <div>
        {(["comments", "variations", "names"] as const).map((name) => (
          <Toggle
            key={name}
            label={t(`print-with-${name}`)}
            checked={options[name]}
            onChange={(checked) => change({ [name]: checked })}
          />
        ))}
      </div>
      <Button
        icon="flip"
        label={t("flip")}
        onClick={() => change({ bottom: opponent(options.bottom) })}
      />
    </div>
  );
  return (
    <PrintLayout
      heading={t("print-game")}
      title={title}
      back={<Button icon="back" label={t("analysis")} href={pageUrl("analysis", { saved: id })} />}
      settings={settings}
      paper={
        <GamePaper
          tree={tree}
          title={title}
          blocks={typeset(linked.root, { ...options, diagrams })}
          diagrams={diagrams}
          options={options}
          onToggle={toggle}
        />
      }
    />
  );
}
