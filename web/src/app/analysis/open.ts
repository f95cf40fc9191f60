// Opens PDN, FEN and links, from a file or from pasted text.
import { signal } from "@preact/signals";
import { BadAddress } from "../../model/links/query";
import { language, t } from "../../base/i18n";
import { reader } from "../../model/records";
import type { Source } from "../../model/records/reader";
import { lineTo, linkTree, ROOT, mainLineFrom, type Tree } from "../../model/records/tree";
import { checkFen, DEFAULT_VARIANT, replay, type Variant, VARIANT_RULES } from "../../model/rules";
import { isGameLink } from "../../model/links/game";
import { announce } from "../../base/ui/announce";
import { studyInLink, studyInQuery } from "./address";
import { openStudy, storeAndShowStudy, errorMessage } from "./openStudy";
import {
  setCurrentFile,
  type CurrentFile,
  currentFile,
  readerFailed,
  releaseSource,
} from "./currentFile";
import { ALL_GAMES, gameQuery } from "./gameQuery";
import { studyFor } from "../../model/study/reopen";
import { pastedLink } from "./pastedLink";
import { newId } from "../../model/study/study";
import { showTab } from "./tabs";
import { describeFinding } from "./words";

/** A phone runs out of memory not far above this. */
const MAX_MEGABYTES = 64;

/** Larger input cannot be a link, so it is not searched for one. */
const MAX_LINK_BYTES = 1 << 20;

/** Larger input cannot be a FEN. */
const MAX_FEN_BYTES = 2000;

/** Whether something is being read, and is not on the board yet. */
export const loading = signal(false);

/** Numbers the requests, so that a slow response cannot replace a later one. */
let latestRequest = 0;

function currentVariant(): Variant {
  return openStudy.value?.study.tree.variant ?? DEFAULT_VARIANT;
}

/** The first node of the main line that has `fen` on the board. */
function nodeWith(tree: Tree, fen: string): number {
  const mainLine = mainLineFrom(linkTree(tree).root);
  return (
    mainLine.find((linked) => replay(lineTo(tree, linked)).position.fen === fen)?.node.id ?? ROOT
  );
}

async function showGame(
  { source, digest }: CurrentFile,
  number: number,
  fen?: string,
): Promise<void> {
  const request = ++latestRequest;
  const opened = await reader.call((calls) => calls.game(source.id, number));
  if (!opened || request !== latestRequest) return;
  const [id, study] = studyFor(opened, currentVariant(), { digest, name: source.name });
  storeAndShowStudy(id, fen ? { ...study, at: nodeWith(study.tree, fen) } : study);
  announce(t("analysis-said-game", { number }));
}

/** Shows a game of the open file with the player's edits, at position `fen` if it occurs. */
export function openGame(number: number, fen?: string): void {
  if (currentFile.value) showGame(currentFile.value, number, fen).catch(readerFailed);
}

/**
 * Reads `source` and shows its game `number`, if one is given. Returns the file if it is now the
 * open one. A single game does not replace the open file, so that the explorer can still compare it
 * with that file.
 */
async function readSource(source: Source, number: number | undefined): Promise<CurrentFile | void> {
  const request = ++latestRequest;
  const progress = await reader.call((calls) => calls.open(source, number ?? 1, language()));
  if (request !== latestRequest) return releaseSource(source.id);
  if (!progress?.games) {
    errorMessage.value = t(progress ? "analysis-no-games" : "analysis-not-text");
    if (!progress || !(progress.guessed ?? source.encoding)) return releaseSource(source.id);
    // The encoding may be what hides the games, so keep the file open and show the encoding menu.
    setCurrentFile(source, progress);
    showTab("games");
    return currentFile.value;
  }
  if (progress.games > 1 || progress.guessed || source.encoding) {
    // The same file again keeps the variant and the encoding that were chosen for it.
    const isOpen =
      currentFile.value?.digest === progress.digest && !source.variant && !source.encoding;
    if (isOpen) releaseSource(source.id);
    else setCurrentFile(source, progress);
    const file = currentFile.value;
    if (file && number) await showGame(file, Math.min(number, progress.games));
    return file;
  }
  const opened = await reader.call((calls) => calls.game(source.id, 1));
  releaseSource(source.id);
  if (!opened) return;
  // An unreadable game replaces the one on the board only if choosing a variant might fix it.
  const fault = !opened.tree && opened.findings.find((it) => it.fault);
  if (fault && fault.cause !== "unknown_game_type") {
    errorMessage.value = describeFinding(fault);
    return;
  }
  storeAndShowStudy(...studyFor(opened, currentVariant()));
  announce(t("analysis-said-opened"));
}

async function withLoading(work: () => Promise<unknown>): Promise<void> {
  loading.value = true;
  errorMessage.value = undefined;
  await work().catch(readerFailed);
  loading.value = false;
}

/** Wraps a bare FEN as a PDN game, in the current variant if the FEN is valid there. */
function fenSource(text: string): Partial<Source> | undefined {
  const fen = /^"?([WB?]\s*:[^"[\]]*)"?$/i.exec(text.normalize("NFKC").trim())?.[1];
  if (fen === undefined) return undefined;
  const variant = currentVariant();
  const sameNotation = VARIANT_RULES[variant].algebraic === /[ac-g]\d|[,WBK]b\d/.test(fen);
  const fits = sameNotation && "fen" in checkFen(variant, fen);
  const blob = new Blob([`[FEN "${fen.replace(/\s+/g, " ")}"]`]);
  return { blob, variant: fits ? variant : undefined };
}

async function openLink(link: URL | "other"): Promise<void> {
  const request = ++latestRequest;
  try {
    if (link === "other") throw new BadAddress(t("analysis-other-link"));
    const found = isGameLink(link.hash)
      ? await studyInLink(link.hash)
      : studyInQuery(link.searchParams);
    if (!found || request !== latestRequest) return;
    storeAndShowStudy(found.id, found.study);
    errorMessage.value = found.warning;
    showTab("moves");
    announce(t("analysis-said-opened"));
  } catch (error) {
    if (!(error instanceof BadAddress)) throw error;
    errorMessage.value = error.message;
  }
}

/** Opens a file, or text that was pasted. */
export function openBlob(blob: Blob, name: string = ""): Promise<void> {
  return withLoading(async () => {
    if (blob.size > MAX_MEGABYTES << 20) {
      errorMessage.value = t("analysis-too-large", { megabytes: MAX_MEGABYTES });
      return;
    }
    // A copy, since the file itself may be moved or changed while it is still open here.
    const copy = await blob.arrayBuffer().then(
      (bytes) => new Blob([bytes]),
      () => undefined,
    );
    if (!copy) {
      errorMessage.value = t("analysis-not-text");
      return;
    }
    const text = copy.size < MAX_LINK_BYTES ? await copy.text() : "";
    const link = pastedLink(text);
    if (link) return openLink(link);
    const fen = copy.size < MAX_FEN_BYTES ? fenSource(text) : undefined;
    const file = await readSource({ id: newId(), name, blob: copy, ...fen }, 1);
    if (file) gameQuery.value = ALL_GAMES;
    if (!errorMessage.value) showTab(file && file.games > 1 ? "games" : "moves");
  });
}

/** Reads the open file again, and with it the game on the board if that is from the file. */
export function rereadFile(overrides: Pick<Source, "variant" | "encoding">): Promise<void> {
  const [file, origin] = [currentFile.value, openStudy.value?.study.origin];
  const number = origin?.file === file?.digest ? origin?.number : undefined;
  return withLoading(
    async () => file && readSource({ ...file.source, ...overrides, id: newId() }, number),
  );
}

/** Reads the game on the board in another variant, and with it the whole file that it is from. */
export function changeVariant(variant: Variant): Promise<void> {
  const origin = openStudy.value?.study.origin;
  if (origin?.file && origin.file === currentFile.value?.digest) return rereadFile({ variant });
  const blob = new Blob([origin?.text ?? ""]);
  return withLoading(() => readSource({ id: newId(), name: "", blob, variant }, 1));
}
