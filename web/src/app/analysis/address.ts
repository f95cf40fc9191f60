// Which study an address means, whether the page was opened at it or it was pasted.
import { BadAddress, queryStart } from "../../model/links/query";
import { t } from "../../base/i18n";
import { reader } from "../../model/records";
import { emptyTree, outline } from "../../model/records/tree";
import { readLinkedGame, linkedGameTree } from "../../model/links/review";
import { readPosition } from "../../model/rules";
import { followPath, readLink } from "../../model/links/game";
import { release } from "./library";
import { findStudy, studyFor } from "../../model/study/reopen";
import {
  hasUserWork,
  isLegalTree,
  newId,
  newStudy,
  studies,
  type Study,
} from "../../model/study/study";

export interface Addressed {
  id: string;
  study: Study;
  /** What was put right in the address. */
  warning?: string | undefined;
}

/** Nothing if the query names no study, game or position. Throws `BadAddress`. */
export function studyInQuery(query: URLSearchParams): Addressed | undefined {
  const subject = readLinkedGame(query);
  const saved = query.get("saved");
  if (saved !== null) {
    const study = studies.all.peek().get(saved);
    if (!study) throw new BadAddress(t("analysis-not-here"));
    if (!isLegalTree(study.tree)) throw new BadAddress(t("game-damaged"));
    return { id: saved, study };
  }
  if (subject) {
    const tree = linkedGameTree(subject);
    const [id, kept] = findStudy({ tree }) ?? [newId()];
    if (kept && hasUserWork(kept)) return { id, study: kept };
    const view = { at: subject.game.moves.length, bottom: subject.side };
    return { id: newId(), study: newStudy(tree, view) };
  }
  if (!query.has("variant") && !query.has("fen")) return undefined;
  const { variant, fen, warning } = queryStart(query);
  const bottom = readPosition(variant, fen).turn;
  return { id: newId(), study: newStudy(emptyTree(variant, fen), { bottom }), warning };
}

/** A shared game. Rejects with `BadAddress`, or with another error if the reader fails. */
export async function studyInLink(hash: string): Promise<Addressed> {
  const shared = await readLink(hash);
  const source = { id: newId(), name: "", blob: new Blob([shared.pdn]) };
  const opened = await reader.call(async (calls) => {
    const progress = await calls.open(source, 1);
    return progress?.games ? calls.game(source.id, 1) : undefined;
  });
  release(source.id);
  if (!opened) throw new BadAddress(t("link-damaged"));
  const [id, study] = studyFor(opened, "english");
  const at = followPath(outline(study.tree), shared.at).node.id;
  return {
    id: hasUserWork(study) ? id : newId(),
    study: { ...study, at, bottom: shared.bottom ?? study.bottom },
  };
}
