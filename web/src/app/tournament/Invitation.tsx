import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { tournamentPath } from "../../model/server/api";
import type { TournamentView } from "../../model/server/protocol";
import { ShareLink, shareUrl } from "../../widgets/link/ShareLink";

/** The public link, by which anyone joins or watches. */
export function PublicLink({ view, quiet }: { view: TournamentView; quiet?: boolean }): VNode {
  return (
    <>
      <p class="muted">{t(view.entry_open ? "tournament-invite-how" : "tournament-watch-how")}</p>
      <ShareLink
        url={shareUrl(tournamentPath(view.id))}
        label={t("tournament-link")}
        quiet={quiet}
      />
    </>
  );
}

export function Invitation({ view }: { view: TournamentView }): VNode {
  // Once there are two players, the thing to do next is to start.
  return (
    <section class="card tournament-card">
      <h2>{t("tournament-invite")}</h2>
      <PublicLink view={view} quiet={view.standings.length > 1} />
    </section>
  );
}

export function PrivateLink({
  id,
  token,
  about,
}: {
  id: string;
  token: string;
  about: string;
}): VNode {
  return (
    <>
      <p class="notice">{about}</p>
      <ShareLink
        url={shareUrl(tournamentPath(id), `#place=${token}`)}
        label={t("tournament-private-link")}
      />
    </>
  );
}
