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
import { holdsGame } from "../../model/links/game";
import { Problem } from "../../base/ui/Problem";
import { type Addressed, studyInLink, studyInQuery } from "./address";
import { Analysis, AnalysisLoading } from "./Analysis";
import { desk, take, trouble, visit } from "./desk";
import { readerFailed, restoreFile } from "./library";
import { followPageState } from "./pageState";
import { isSound, newId, newStudy, recentStudies, studies } from "../../model/study/study";

/** An address that names nothing goes on with the last study. */
function lastStudy(): Addressed {
  const last = recentStudies().find(([, study]) => isSound(study.tree));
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
    if (import.meta.env.SSR || holdsGame(location.hash)) return undefined;
    const refused = orBadAddress(() => begin(studyInQuery(pageQuery()) ?? lastStudy()));
    return refused instanceof BadAddress ? refused.message : undefined;
  });
  useEffect(() => {
    if (!desk.value && holdsGame(location.hash)) {
      studyInLink(location.hash).then(begin, (error: unknown) =>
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
