// Finds the study that a URL refers to: the page's own URL, or a pasted one.
import { BadAddress, queryStart } from "../../model/links/query";
import { language, t } from "../../base/i18n";
import { reader } from "../../model/records";
import { emptyTree, linkTree } from "../../model/records/tree";
import { readLinkedGame, linkedGameTree } from "../../model/links/review";
import { IMPLIED_VARIANT, readPosition } from "../../model/rules";
import { followPath, readLink } from "../../model/links/game";
import { releaseSource } from "./currentFile";
import { findStudy, studyFor } from "../../model/study/reopen";
import {
  hasUserWork,
  isLegalTree,
  newId,
  newStudy,
  studies,
  type Study,
} from "../../model/study/study";

export interface StudyAtAddress {
  id: string;
  study: Study;
  /** Describes what had to be corrected in the URL. */
  warning?: string | undefined;
}

/** Returns `undefined` if the query names no study, game or position. Throws `BadAddress`. */
export function studyInQuery(query: URLSearchParams): StudyAtAddress | undefined {
  const linkedGame = readLinkedGame(query);
  const saved = query.get("saved");
  if (saved !== null) {
    const study = studies.all.peek().get(saved);
    if (!study) throw new BadAddress(t("analysis-not-here"));
    if (!isLegalTree(study.tree)) throw new BadAddress(t("game-damaged"));
    return { id: saved, study };
  }
  if (linkedGame) {
    const tree = linkedGameTree(linkedGame);
    const [id, kept] = findStudy({ tree }) ?? [newId()];
    if (kept && hasUserWork(kept)) return { id, study: kept };
    const view = { at: linkedGame.game.moves.length, bottom: linkedGame.side };
    return { id: newId(), study: newStudy(tree, view) };
  }
  if (!query.has("variant") && !query.has("fen")) return undefined;
  const { variant, fen, warning } = queryStart(query);
  const bottom = readPosition(variant, fen).turn;
  return { id: newId(), study: newStudy(emptyTree(variant, fen), { bottom }), warning };
}

/** Reads a shared game's link. Rejects with `BadAddress`, or with the PDN reader's error. */
export async function studyInLink(hash: string): Promise<StudyAtAddress> {
  const shared = await readLink(hash);
  const source = { id: newId(), name: "", blob: new Blob([shared.pdn]) };
  const opened = await reader.call(async (calls) => {
    const progress = await calls.open(source, 1, language());
    return progress?.games ? calls.game(source.id, 1) : undefined;
  });
  releaseSource(source.id);
  if (!opened) throw new BadAddress(t("link-damaged"));
  const [id, study] = studyFor(opened, IMPLIED_VARIANT);
  const at = followPath(linkTree(study.tree), shared.at).node.id;
  return {
    id: hasUserWork(study) ? id : newId(),
    study: { ...study, at, bottom: shared.bottom ?? study.bottom },
  };
}
