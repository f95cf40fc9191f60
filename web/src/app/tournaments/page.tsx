import "./tournaments.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { language, t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Confirm } from "../../base/ui/Dialog";
import { joinSentences } from "../../base/ui/sentences";
import { Tile } from "../../base/ui/Tile";
import { tournamentPath } from "../../model/server/api";
import { listPlaces, places, type StoredPlace } from "../../model/tournaments/places";
import { NewTournamentForm } from "./NewTournamentForm";

export function Page(): VNode {
  return (
    <div class="tournaments">
      <header>
        <h1>{t("nav-tournaments")}</h1>
        <p>{t("tournaments-lead")}</p>
      </header>
      <OwnTournaments />
      <NewTournamentForm />
    </div>
  );
}

function describePlace({ organiser, finished, updated }: StoredPlace): string {
  const date = new Date(updated).toLocaleDateString(language(), { dateStyle: "medium" });
  const role = t(organiser ? "tournament-role-organiser" : "tournament-role-player");
  return [role, finished && t("tournament-finished"), date].filter(Boolean).join(" · ");
}

function OwnTournaments(): VNode | null {
  const [forgetting, setForgetting] = useState<string>();
  const own = listPlaces();
  if (own.length === 0) return null;
  const isLive = forgetting !== undefined && !places.get(forgetting)?.finished;
  return (
    <section class="own-tournaments">
      <h2>{t("tournaments-yours")}</h2>
      {own.map(([id, place]) => (
        <div key={id}>
          <Tile
            picture="trophy"
            href={tournamentPath(id)}
            title={place.name}
            note={describePlace(place)}
          />
          <Button
            look="icon"
            icon="trash"
            label={t("tournament-forget")}
            onClick={() => setForgetting(id)}
          />
        </div>
      ))}
      {forgetting && (
        <Confirm
          question={joinSentences(
            t("tournament-forget-question"),
            isLive && t("tournament-forget-live"),
          )}
          yes={t("remove")}
          onYes={() => places.remove(forgetting)}
          onClose={() => setForgetting(undefined)}
        />
      )}
    </section>
  );
}
