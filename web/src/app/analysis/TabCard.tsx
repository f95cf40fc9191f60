import "./tabs.css";
import "./file.css";
import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Tabs } from "../../widgets/layout/Tabs";
import { DetailsTab } from "./DetailsTab";
import { ExplorerTab } from "./ExplorerTab";
import { GamesTab } from "./GamesTab";
import { LinesTab } from "./LinesTab";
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
    <Tabs
      names={TABS}
      label={(name) => t(`analysis-tab-${name}`)}
      current={tab.value}
      onChoose={(name) => (tab.value = name)}
    >
      {tab.value === "moves" && <MovesTab view={view} />}
      {tab.value === "lines" && <LinesTab view={view} />}
      {tab.value === "explorer" && <ExplorerTab view={view} onOpen={onOpen} />}
      {tab.value === "games" && <GamesTab view={view} onOpen={onOpen} />}
      {tab.value === "details" && <DetailsTab view={view} />}
      <PreviewBar view={view} />
    </Tabs>
  );
}
