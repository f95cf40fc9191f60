import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { pageQuery } from "../../base/address/pages";
import { replaceAddress } from "../../base/address/replaceAddress";
import { t } from "../../base/i18n";
import { Tabs } from "../../widgets/layout/Tabs";
import { CrossTable } from "./CrossTable";
import { Heading } from "./Heading";
import { Invitation } from "./Invitation";
import { OrganiserCard } from "./OrganiserCard";
import { PlayerCard } from "./PlayerCard";
import { Podium } from "./Podium";
import { Failure } from "./Request";
import { Rounds } from "./Rounds";
import type { TournamentProps } from "./session";
import { Standings } from "./Standings";
import { Tools } from "./Tools";

const TABS = ["standings", "games", "table"] as const;

type Tab = (typeof TABS)[number];

export function Overview(props: TournamentProps): VNode {
  const { session, view } = props;
  const [chosen, setChosen] = useState(() => TABS.find((name) => name === pageQuery().get("tab")));
  const tabs: readonly Tab[] = view.round > 0 ? TABS : ["standings"];
  const tab = tabs.find((name) => name === chosen) ?? "standings";
  const choose = (next: Tab): void => {
    setChosen(next);
    replaceAddress(`${location.pathname}?tab=${next}${location.hash}`);
  };
  const isOrganiser = session.place.value?.organiser !== undefined;
  const label = (name: Tab): string =>
    t(view.round > 0 ? `tournament-tab-${name}` : "tournament-players");
  return (
    <div class="tournament">
      <Heading {...props} />
      <div class="tournament-side">
        <Failure session={session} />
        {view.status === "finished" && <Podium view={view} />}
        {isOrganiser && view.status !== "finished" && <OrganiserCard {...props} />}
        {isOrganiser && view.status === "open" && <Invitation view={view} />}
        <PlayerCard {...props} />
      </div>
      <div class="tournament-main">
        <Tabs names={tabs} label={label} current={tab} onChoose={choose}>
          {tab === "standings" && <Standings {...props} />}
          {tab === "games" && <Rounds {...props} />}
          {tab === "table" && <CrossTable view={view} />}
        </Tabs>
        <Tools {...props} />
      </div>
    </div>
  );
}
