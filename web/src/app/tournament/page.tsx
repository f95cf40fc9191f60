import "./tournament.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { pageQuery } from "../../base/address/pages";
import { ROOT } from "../../base/address/root";
import { t } from "../../base/i18n";
import { announce } from "../../base/ui/announce";
import { ErrorPage } from "../../base/ui/ErrorPage";
import { offline } from "../../model/server/network";
import { Overview } from "./Overview";
import { type TournamentProps, TournamentSession } from "./session";
import { linkedToken, useLinkedPlace, usePlace } from "./usePlace";
import { Wall } from "./Wall";
import { describeStage } from "./words";

export function Page(): VNode {
  return import.meta.env.SSR ? <Loading text={t("loading")} /> : <SessionPage />;
}

function Loading({ text }: { text: string }): VNode {
  return (
    <div class="tournament-loading">
      <h1 class="visually-hidden">{t("nav-tournaments")}</h1>
      <p class="waiting" role="status">
        {text}
      </p>
      <noscript class="notice">{t("needs-script")}</noscript>
    </div>
  );
}

function SessionPage(): VNode {
  const [session] = useState(
    () => new TournamentSession(location.pathname.slice(ROOT.length).split("/")[1] || "none"),
  );
  useEffect(() => {
    session.connection.start();
    // Pasting a private link into its tournament's tab changes only the fragment.
    addEventListener("hashchange", () => linkedToken() && location.reload());
  }, []);
  const [view, state] = [session.view.value, session.connection.state.value];
  if (state === "missing") {
    return <ErrorPage title={t("tournament-missing")}>{t("tournament-missing-why")}</ErrorPage>;
  }
  const outage =
    state === "lost" ? t(offline.value ? "tournament-offline" : "online-reconnecting") : undefined;
  if (!view) return <Loading text={outage ?? t("loading")} />;
  return (
    <>
      <Tournament session={session} view={view} />
      <p class="tournament-outage notice" role="status">
        {outage}
      </p>
    </>
  );
}

function Tournament(props: TournamentProps): VNode {
  const { view } = props;
  const [isWall] = useState(() => pageQuery().has("wall"));
  const isSeating = useLinkedPlace(props);
  // A projector must stay on the wall, even if its computer is a player's.
  usePlace(props, !isWall);
  useEffect(
    () => void (document.title = t("tournament-tab-title", { name: view.name })),
    [view.name],
  );
  const stage = describeStage(view);
  useEffect(() => announce(stage), [stage]);
  if (isSeating) return <Loading text={props.session.failure.value ?? t("loading")} />;
  return isWall ? <Wall {...props} /> : <Overview {...props} />;
}
