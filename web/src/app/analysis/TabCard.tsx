import "./tabs.css";
import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { DetailsTab } from "./DetailsTab";
import { ExplorerTab } from "./ExplorerTab";
import { FileGames } from "./FileGames";
import { MovesTab } from "./MovesTab";
import { PreviewBar } from "./PreviewBar";
import { tab, TABS } from "./tabs";
import type { StudyView } from "./useStudyView";

interface Props {
  view: StudyView;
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
      {tab.value === "moves" && <MovesTab view={view} />}
      {tab.value === "explorer" && <ExplorerTab view={view} onOpen={onOpen} />}
      {tab.value === "games" && <FileGames view={view} onOpen={onOpen} />}
      {tab.value === "details" && <DetailsTab view={view} />}
      <PreviewBar view={view} />
    </section>
  );
}
