import "../../widgets/game/game.css";
import "./analysis.css";
import { batch } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { BadAddress, orBadAddress } from "../../model/links/query";
import { setup } from "../../model/player/setup";
import { t } from "../../base/i18n";
import { pageQuery } from "../../base/address/pages";
import { emptyTree } from "../../model/records/tree";
import { isGameLink } from "../../model/links/game";
import { ErrorPage } from "../../base/ui/ErrorPage";
import { type Addressed, studyInLink, studyInQuery } from "./address";
import { Analysis, AnalysisLoading } from "./Analysis";
import { desk, take, trouble, visit } from "./desk";
import { readerFailed, restoreFile } from "./library";
import { followPageState } from "./pageState";
import { isLegalTree, newId, newStudy, recentStudies, studies } from "../../model/study/study";

/** An address that names nothing goes on with the last study. */
function lastStudy(): Addressed {
  const last = recentStudies().find(([, study]) => isLegalTree(study.tree));
  const [id, study] = last ?? [newId(), newStudy(emptyTree(setup.value.variant))];
  return { id, study };
}

function begin({ id, study, warning }: Addressed): void {
  batch(() => {
    if (studies.all.peek().has(id)) take(id, study);
    else visit(id, study);
    trouble.value = warning;
    followPageState();
  });
}

export function Page(): VNode {
  const [problem, setProblem] = useState(() => {
    if (import.meta.env.SSR || isGameLink(location.hash)) return undefined;
    const refused = orBadAddress(() => begin(studyInQuery(pageQuery()) ?? lastStudy()));
    return refused instanceof BadAddress ? refused.message : undefined;
  });
  useEffect(() => {
    if (!desk.value && isGameLink(location.hash)) {
      studyInLink(location.hash).then(begin, (error: unknown) =>
        setProblem(error instanceof BadAddress ? error.message : t("load-failed")),
      );
    }
    restoreFile().catch(readerFailed);
    // A link that differs only after its `#` does not load the page again by itself.
    addEventListener("hashchange", () => isGameLink(location.hash) && location.reload());
  }, []);
  if (problem) return <ErrorPage title={t("bad-address")}>{problem}</ErrorPage>;
  return desk.value ? <Analysis {...desk.value} /> : <AnalysisLoading />;
}
