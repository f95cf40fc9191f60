// Finds the study that a URL refers to: the page's own URL, or a pasted one.
import { BadAddress, queryStart } from "../../model/links/query";
import { t } from "../../base/i18n";
import { callLibrary } from "../../model/library/client";
import type { Collection } from "../../model/library/collection";
import { collections } from "../../model/library/collections";
import { startLibrary } from "../../model/library/start";
import { reader } from "../../model/records";
import { emptyTree, lineTo, linkTree, mainLineFrom } from "../../model/records/tree";
import { readLinkedGame, linkedGameTree } from "../../model/links/review";
import { IMPLIED_VARIANT, readPosition, replay, type Variant } from "../../model/rules";
import { followPath, readLink } from "../../model/links/game";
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

/** Moves to the first node of the main line that has `fen` on the board, if there is one. */
function reaching(study: Study, fen: string | null | undefined): Study {
  if (!fen) return study;
  const { tree } = study;
  const found = mainLineFrom(linkTree(tree).root).find(
    (linked) => replay(lineTo(tree, linked)).position.fen === fen,
  );
  return { ...study, at: found?.node.id ?? study.at };
}

/** Returns `undefined` if the query names no study, game or position. Throws `BadAddress`. */
export function studyInQuery(query: URLSearchParams): StudyAtAddress | undefined {
  const found = studyNamedBy(query);
  return found && { ...found, study: reaching(found.study, query.get("reach")) };
}

function studyNamedBy(query: URLSearchParams): StudyAtAddress | undefined {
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
  const opened = await reader.call((calls) => calls.read(shared.pdn));
  if (!opened) throw new BadAddress(t("link-damaged"));
  const [id, study] = studyFor(opened, IMPLIED_VARIANT);
  const at = followPath(linkTree(study.tree), shared.at).node.id;
  return {
    id: hasUserWork(study) ? id : newId(),
    study: { ...study, at, bottom: shared.bottom ?? study.bottom },
  };
}

/**
 * A game of a collection with the player's edits, at position `fen` if it occurs. If it cannot be
 * read, it gets an empty board of `variant`.
 */
export async function studyInCollection(
  collection: Collection,
  number: number,
  variant: Variant,
  fen?: string | null,
): Promise<StudyAtAddress | undefined> {
  const opened = await callLibrary((calls) => calls.game(collection, number));
  if (!opened) return undefined;
  const [id, study] = studyFor(opened, variant, collection);
  return { id, study: reaching(study, fen) };
}

export function isLibraryLink(query: URLSearchParams): boolean {
  return query.has("collection") && query.has("game");
}

/** Reads a link from the library. Rejects with `BadAddress`, or with the library's error. */
export async function studyInLibrary(query: URLSearchParams): Promise<StudyAtAddress> {
  await startLibrary();
  const collection = collections.value.find(({ id }) => id === query.get("collection"));
  const number = Number(/^[1-9]\d*$/.exec(query.get("game") ?? ""));
  const found =
    collection &&
    (await studyInCollection(collection, number, IMPLIED_VARIANT, query.get("reach")));
  if (!found) throw new BadAddress(t("library-not-here"));
  return found;
}
