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
import { nextTask } from "../../base/ui/nextTask";
import { warmUpRules } from "../../model/rules/warmUp";
import { replaceAddress } from "../../base/address/replaceAddress";
import { chooseCollection } from "../../model/library/current";
import { startLibrary } from "../../model/library/start";
import {
  isLibraryLink,
  type StudyAtAddress,
  studyInLibrary,
  studyInLink,
  studyInQuery,
} from "./address";
import { Analysis, AnalysisLoading } from "./Analysis";
import { openStudy, storeAndShowStudy, errorMessage, showStudy } from "./openStudy";
import { syncPageState } from "./pageState";
import { isLegalTree, newId, newStudy, recentStudies, studies } from "../../model/study/study";

/** A URL that names no study reopens the most recent one. */
function lastStudy(): StudyAtAddress {
  const last = recentStudies().find(([, study]) => isLegalTree(study.tree));
  const [id, study] = last ?? [newId(), newStudy(emptyTree(setup.value.variant))];
  return { id, study };
}

/** Whether the study has to be fetched, by a worker. */
function comesLater(): boolean {
  return isGameLink(location.hash) || isLibraryLink(pageQuery());
}

/** The address loses its collection, or a reload would undo the player's next choice. */
function takeCollection(): void {
  const url = new URL(location.href);
  const choice = url.searchParams.get("collection");
  if (choice === null) return;
  chooseCollection(choice);
  url.searchParams.delete("collection");
  replaceAddress(url.href);
}

function initialize({ id, study, warning }: StudyAtAddress): void {
  const isFromLibrary = isLibraryLink(pageQuery());
  batch(() => {
    takeCollection();
    if (isFromLibrary || studies.all.peek().has(id)) storeAndShowStudy(id, study);
    else showStudy(id, study);
    errorMessage.value = warning;
    syncPageState();
  });
}

let prepared: StudyAtAddress | undefined;

/** Finds and checks the study before the first render, in a task of its own. */
export async function prepare(): Promise<void> {
  if (import.meta.env.SSR || comesLater()) return;
  await warmUpRules();
  try {
    prepared = studyInQuery(pageQuery()) ?? lastStudy();
  } catch {
    // `Page` reads it again, when there are messages to name the fault with.
  }
  await nextTask();
}

export function Page(): VNode {
  const [problem, setProblem] = useState(() => {
    if (import.meta.env.SSR || comesLater()) return undefined;
    const result = orBadAddress(() =>
      initialize(prepared ?? studyInQuery(pageQuery()) ?? lastStudy()),
    );
    return result instanceof BadAddress ? result.message : undefined;
  });
  useEffect(() => {
    if (!openStudy.value && comesLater()) {
      const found = isGameLink(location.hash)
        ? studyInLink(location.hash)
        : studyInLibrary(pageQuery());
      found.then(initialize, (error: unknown) =>
        setProblem(error instanceof BadAddress ? error.message : t("load-failed")),
      );
    }
    void startLibrary();
    // The browser does not reload for a link that differs only in its fragment.
    addEventListener("hashchange", () => isGameLink(location.hash) && location.reload());
  }, []);
  if (problem) return <ErrorPage title={t("bad-address")}>{problem}</ErrorPage>;
  return openStudy.value ? <Analysis {...openStudy.value} /> : <AnalysisLoading />;
}
