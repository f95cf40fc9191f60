// Brings PDN, FEN and links to the board, however they come.
import { signal } from "@preact/signals";
import { BadAddress } from "../../model/links/query";
import { t } from "../../base/i18n";
import { reader } from "../../model/records";
import type { Source } from "../../model/records/reader";
import { lineTo, outline, ROOT, sequel, type Tree } from "../../model/records/tree";
import { checkFen, layoutOf, replay, type Variant } from "../../model/rules";
import { isGameLink } from "../../model/links/game";
import { announce } from "../../base/ui/announce";
import { studyInLink, studyInQuery } from "./address";
import { desk, take, trouble } from "./desk";
import { adoptFile, type Library, library, readerFailed, release } from "./library";
import { ALL_GAMES, listing } from "./listing";
import { studyFor } from "../../model/study/reopen";
import { pastedLink } from "./pastedLink";
import { newId } from "../../model/study/study";
import { showTab } from "./tabs";
import { describeFinding } from "./words";

/** A phone runs out of memory not far above this. */
const MOST_MEGABYTES = 64;

/** No link is longer, and a file that is needs no second look. */
const LINK_BYTES = 1 << 20;

/** No FEN is longer. */
const FEN_BYTES = 2000;

/** Whether something is being read, and is not on the board yet. */
export const opening = signal(false);

/** Counts what has been asked for, so that a slow answer does not replace a later one. */
let requests = 0;

function currentVariant(): Variant {
  return desk.value?.study.tree.variant ?? "english";
}

/** The first node of the main line that has `fen` on the board. */
function nodeWith(tree: Tree, fen: string): number {
  const spots = sequel(outline(tree).root);
  return spots.find((spot) => replay(lineTo(tree, spot)).position.fen === fen)?.node.id ?? ROOT;
}

async function showGame({ source, digest }: Library, number: number, fen?: string): Promise<void> {
  const request = ++requests;
  const opened = await reader.call((calls) => calls.game(source.id, number));
  if (!opened || request !== requests) return;
  const [id, study] = studyFor(opened, currentVariant(), { digest, name: source.name });
  take(id, fen ? { ...study, at: nodeWith(study.tree, fen) } : study);
  announce(t("analysis-said-game", { number }));
}

/** Shows a game of the open file, with any changes that were made to it, at `fen` if it has that. */
export function openGame(number: number, fen?: string): void {
  if (library.value) showGame(library.value, number, fen).catch(readerFailed);
}

/**
 * Shows game `number` of `source`, or leaves the board alone if there is no number. Gives the file
 * if it is now the open one. A game that comes alone leaves the open file open, so that it can be
 * explored against it.
 */
async function read(source: Source, number: number | undefined): Promise<Library | void> {
  const request = ++requests;
  const progress = await reader.call((calls) => calls.open(source, number ?? 1));
  if (request !== requests) return release(source.id);
  if (!progress?.games) {
    trouble.value = t(progress ? "analysis-no-games" : "analysis-not-text");
    return release(source.id);
  }
  if (progress.games > 1 || progress.guessed || source.encoding) {
    // The same file again keeps the variant and the encoding that were chosen for it.
    const isOpen = library.value?.digest === progress.digest && !source.variant && !source.encoding;
    if (isOpen) release(source.id);
    else adoptFile(source, progress);
    const file = library.value;
    if (file && number) await showGame(file, Math.min(number, progress.games));
    return file;
  }
  const opened = await reader.call((calls) => calls.game(source.id, 1));
  release(source.id);
  if (!opened) return;
  // Unless choosing a variant would help, an unreadable game is not worth clearing the board for.
  const fault = !opened.tree && opened.findings.find((it) => it.fault);
  if (fault && !["other_rules", "unknown_game_type"].includes(fault.cause)) {
    trouble.value = describeFinding(fault);
    return;
  }
  take(...studyFor(opened, currentVariant()));
  announce(t("analysis-said-opened"));
}

async function attend(work: () => Promise<unknown>): Promise<void> {
  opening.value = true;
  trouble.value = undefined;
  await work().catch(readerFailed);
  opening.value = false;
}

/** A bare FEN as a game, in the variant on the board if it fits that. */
function fenSource(text: string): Partial<Source> | undefined {
  const fen = /^"?([WB?]\s*:[^"[\]]*)"?$/i.exec(text.normalize("NFKC").trim())?.[1];
  if (fen === undefined) return undefined;
  const variant = currentVariant();
  const sameNames = layoutOf(variant).algebraic === /[ac-g]\d|[,WBK]b\d/.test(fen);
  const fits = sameNames && "fen" in checkFen(variant, fen);
  const blob = new Blob([`[FEN "${fen.replace(/\s+/g, " ")}"]`]);
  return { blob, variant: fits ? variant : undefined };
}

async function openLink(link: URL | "other"): Promise<void> {
  const request = ++requests;
  try {
    if (link === "other") throw new BadAddress(t("analysis-other-link"));
    const found = isGameLink(link.hash)
      ? await studyInLink(link.hash)
      : studyInQuery(link.searchParams);
    if (!found || request !== requests) return;
    take(found.id, found.study);
    trouble.value = found.warning;
    showTab("moves");
    announce(t("analysis-said-opened"));
  } catch (error) {
    if (!(error instanceof BadAddress)) throw error;
    trouble.value = error.message;
  }
}

/** Opens a file, or text that was pasted. */
export function openBlob(blob: Blob, name: string = ""): Promise<void> {
  return attend(async () => {
    if (blob.size > MOST_MEGABYTES << 20) {
      trouble.value = t("analysis-too-large", { megabytes: MOST_MEGABYTES });
      return;
    }
    // A copy, since the file itself may be moved or changed while it is still open here.
    const copy = await blob.arrayBuffer().then(
      (bytes) => new Blob([bytes]),
      () => undefined,
    );
    if (!copy) {
      trouble.value = t("analysis-not-text");
      return;
    }
    const text = copy.size < LINK_BYTES ? await copy.text() : "";
    const link = pastedLink(text);
    if (link) return openLink(link);
    const fen = copy.size < FEN_BYTES ? fenSource(text) : undefined;
    const file = await read({ id: newId(), name, blob: copy, ...fen }, 1);
    if (file) listing.value = ALL_GAMES;
    if (!trouble.value) showTab(file && file.games > 1 ? "games" : "moves");
  });
}

/** Reads the open file again, and with it the game on the board if that is from the file. */
export function rereadFile(overruled: Pick<Source, "variant" | "encoding">): Promise<void> {
  const [file, origin] = [library.value, desk.value?.study.origin];
  const number = origin?.file === file?.digest ? origin?.number : undefined;
  return attend(async () => file && read({ ...file.source, ...overruled, id: newId() }, number));
}

/** Reads the game on the board in another variant, and with it the whole file that it is from. */
export function changeVariant(variant: Variant): Promise<void> {
  const origin = desk.value?.study.origin;
  if (origin?.file && origin.file === library.value?.digest) return rereadFile({ variant });
  const blob = new Blob([origin?.text ?? ""]);
  return attend(() => read({ id: newId(), name: "", blob, variant }, 1));
}
