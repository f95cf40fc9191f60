import "./print.css";
import type { VNode } from "preact";
import { pageQuery } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { ErrorPage } from "../../base/ui/ErrorPage";
import { isLegalTree, studies } from "../../model/study/study";
import { GamePrint } from "./GamePrint";
import { WorksheetPrint } from "./WorksheetPrint";

/** The stored analysis that the address names, or else the worksheet. */
export function Page(): VNode {
  if (import.meta.env.SSR) return <h1 class="visually-hidden">{t("print-button")}</h1>;
  const id = pageQuery().get("saved");
  if (id === null) return <WorksheetPrint />;
  const study = studies.get(id);
  if (study && isLegalTree(study.tree)) return <GamePrint id={id} study={study} />;
  return (
    <ErrorPage title={t("bad-address")}>
      {t(study ? "game-damaged" : "analysis-not-here")}
    </ErrorPage>
  );
}
