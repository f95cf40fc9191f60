import "./tabs.css";
import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Details } from "./Details";
import { Explorer } from "./Explorer";
import { FileGames } from "./FileGames";
import { Moves } from "./Moves";
import { PreviewBar } from "./PreviewBar";
import { tab, TABS } from "./tabs";
import type { View } from "./view";

interface Props {
  view: View;
  onOpen: () => void;
}

export function TabCard({ view, onOpen }: Props): VNode {
  return (
    <section class="card analysis-tabs" aria-label={t(`analysis-tab-${tab.value}`)}>
      <div class="tab-row">
        {TABS.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={tab.value === name}
            onClick={() => (tab.value = name)}
          >
            {t(`analysis-tab-${name}`)}
          </button>
        ))}
      </div>
      {tab.value === "moves" && <Moves view={view} />}
      {tab.value === "explorer" && <Explorer view={view} onOpen={onOpen} />}
      {tab.value === "games" && <FileGames view={view} onOpen={onOpen} />}
      {tab.value === "details" && <Details view={view} />}
      <PreviewBar view={view} />
    </section>
  );
}
