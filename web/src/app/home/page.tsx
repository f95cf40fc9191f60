import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { pageQuery } from "../../base/address/pages";
import { t, withLateMessages } from "../../base/i18n";
import { ErrorPage } from "../../base/ui/ErrorPage";
import { BadAddress, orBadAddress } from "../../model/links/query";
import { seats } from "../../model/online/seats";
import { hasPlaces } from "../../model/tournaments/state";
import { hasHistory } from "../../model/progress/history";
import { applyLink } from "./address";
import { Home } from "./Home";

/** Loaded only for a player who has been here before, so that a first visit stays small. */
let returning: typeof import("./Agenda") | undefined;

export async function prepare(): Promise<void> {
  if (!hasHistory() && seats.all.peek().size === 0 && !hasPlaces()) return;
  // The page works without it, so a failure to load only leaves it out.
  returning = await withLateMessages(import("./Agenda")).catch(() => undefined);
}

export function Page(): VNode {
  const [link] = useState(pageQuery);
  const [linked] = useState(() => orBadAddress(() => applyLink(link)));
  if (linked instanceof BadAddress)
    return <ErrorPage title={t("bad-address")}>{linked.message}</ErrorPage>;
  // Whoever brings a position has come to play it.
  const agenda = returning && !linked ? <returning.Agenda /> : undefined;
  return (
    <Home
      link={link}
      linkedStart={linked}
      agenda={agenda}
      offer={returning && <returning.CopyOffer />}
    />
  );
}
