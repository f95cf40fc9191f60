import "./tabs.css";
import type { VNode } from "preact";
import { t } from "../i18n";
import { Details } from "./Details";
import { Explorer } from "./Explorer";
import { FileGames } from "./FileGames";
import { Moves } from "./Moves";
import type { Origin } from "./study";
import { tab, TABS } from "./tabs";
import type { View } from "./view";

interface Props {
  view: View;
  origin: Origin | undefined;
  onOpen: () => void;
}

export function TabCard({ view, origin, onOpen }: Props): VNode {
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
      {tab.value === "moves" && <Moves view={view} origin={origin} />}
      {tab.value === "explorer" && <Explorer view={view} onOpen={onOpen} />}
      {tab.value === "games" && <FileGames view={view} origin={origin} onOpen={onOpen} />}
      {tab.value === "details" && <Details view={view} />}
    </section>
  );
}
