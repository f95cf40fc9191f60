import "../game/game.css";
import "./analysis.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { BadAddress, orBadAddress } from "../game/query";
import { t } from "../i18n";
import { pageQuery } from "../pages";
import { holdsGame } from "../share/link";
import { Problem } from "../ui/Problem";
import { followLink, followQuery } from "./address";
import { Analysis, AnalysisLoading } from "./Analysis";
import { desk } from "./desk";
import { readerFailed, restoreFile } from "./library";

export function Page(): VNode {
  const [problem, setProblem] = useState(() => {
    if (import.meta.env.SSR || holdsGame(location.hash)) return undefined;
    const refused = orBadAddress(() => followQuery(pageQuery()));
    return refused instanceof BadAddress ? refused.message : undefined;
  });
  useEffect(() => {
    if (holdsGame(location.hash)) {
      followLink(location.hash).catch((error: unknown) =>
        setProblem(error instanceof BadAddress ? error.message : t("load-failed")),
      );
    }
    restoreFile().catch(readerFailed);
    // A link that differs only after its `#` does not load the page again by itself.
    addEventListener("hashchange", () => holdsGame(location.hash) && location.reload());
  }, []);
  if (problem) return <Problem title={t("bad-address")}>{problem}</Problem>;
  return desk.value ? <Analysis {...desk.value} /> : <AnalysisLoading />;
}
