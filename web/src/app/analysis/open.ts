// Opens PDN, FEN and links, from a file, from pasted text or from the library.
import { signal } from "@preact/signals";
import { t } from "../../base/i18n";
import { announce } from "../../base/ui/announce";
import type { Opened } from "../../generated/pdn";
import {
  type Collection,
  MY_GAMES,
  nearestKept,
  type Source,
} from "../../model/library/collection";
import { collections } from "../../model/library/collections";
import { chooseCollection, currentCollection } from "../../model/library/current";
import { importFile, type Outcome, rereadCollection } from "../../model/library/import";
import { myGames } from "../../model/library/myGames";
import { describeFailure } from "../../model/library/words";
import { isGameLink } from "../../model/links/game";
import { BadAddress } from "../../model/links/query";
import { describeFinding } from "../../model/records/findings";
import { checkFen, DEFAULT_VARIANT, type Variant, VARIANT_RULES } from "../../model/rules";
import { studyFor } from "../../model/study/reopen";
import { studyInCollection, studyInLink, studyInQuery } from "./address";
import { ALL_GAMES, gameQuery } from "./gameQuery";
import { openStudy, storeAndShowStudy, errorMessage } from "./openStudy";
import { pastedLink } from "./pastedLink";
import { showTab } from "./tabs";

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

function readerFailed(): void {
  errorMessage.value = t("library-read-failed");
}

async function showGame(collection: Collection, number: number, fen?: string): Promise<void> {
  const request = ++latestRequest;
  const found = await studyInCollection(collection, number, currentVariant(), fen);
  if (!found || request !== latestRequest) return;
  storeAndShowStudy(found.id, found.study);
  announce(t("analysis-said-game", { number }));
}

/** Shows a game of the current collection with the player's edits, at position `fen` if it occurs. */
export function openGame(number: number, fen?: string): void {
  const collection = currentCollection.value;
  if (collection === MY_GAMES) {
    const link = new URL(myGames.value?.[number - 1]?.href ?? "", location.href);
    if (fen) link.searchParams.set("reach", fen);
    openLink(link).catch(readerFailed);
  } else if (collection) showGame(collection, number, fen).catch(readerFailed);
}

/** Lists the games of a collection. */
export function browse(choice: string): void {
  chooseCollection(choice);
  gameQuery.value = ALL_GAMES;
  showTab("games");
}

function showSingle(opened: Opened): void {
  // An unreadable game replaces the one on the board only if choosing a variant might fix it.
  const fault = !opened.tree && opened.findings.find((it) => it.fault);
  if (fault && fault.cause !== "unknown_game_type") {
    errorMessage.value = describeFinding(fault);
    return;
  }
  storeAndShowStudy(...studyFor(opened, currentVariant()));
  announce(t("analysis-said-opened"));
}

/**
 * Shows what an import brings, and its game `number` if one is given. Returns the collection if it
 * is now the current one. A single game leaves the current collection as it is, so that the
 * explorer can still compare the two.
 */
async function showImported(
  importing: Promise<Outcome>,
  number: number | undefined,
): Promise<Collection | void> {
  const request = ++latestRequest;
  const outcome = await importing;
  if ("failure" in outcome) return void (errorMessage.value = describeFailure(outcome.failure));
  if (request !== latestRequest) return;
  if ("game" in outcome) return showSingle(outcome.game);
  const { collection } = outcome;
  chooseCollection(collection.id);
  if (collection.games === 0) {
    // The encoding may be what hides the games, so show its menu.
    errorMessage.value = describeFailure("no-games");
    showTab("games");
  } else if (number) {
    const wanted = Math.min(number, collection.games);
    const kept = nearestKept(collection, wanted, 1) ?? nearestKept(collection, wanted, -1);
    if (kept) await showGame(collection, kept);
  }
  return collection;
}

let loads = 0;

async function withLoading(work: () => Promise<unknown>): Promise<void> {
  loading.value = ++loads > 0;
  errorMessage.value = undefined;
  await work().catch(readerFailed);
  loading.value = --loads > 0;
}

/** Wraps a bare FEN as a PDN game, in the current variant if the FEN is valid there. */
function fenSource(text: string): Partial<Source> | undefined {
  const fen = /^"?([WB?]\s*:[^"[\]]*)"?$/i.exec(text.normalize("NFKC").trim())?.[1];
  if (fen === undefined) return undefined;
  const variant = currentVariant();
  const { algebraic, mirrored } = VARIANT_RULES[variant];
  const sameNotation = algebraic === /[ac-g]\d|[,WBK]b\d/.test(fen);
  // The letters of a mirrored board's squares fit no other board.
  const fits = (sameNotation || mirrored) && "fen" in checkFen(variant, fen);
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

/** Opens a file, or text that was pasted. Several games become a collection of the library. */
export function openBlob(blob: Blob, name: string = ""): Promise<void> {
  return withLoading(async () => {
    const text = blob.size < MAX_LINK_BYTES ? await blob.text().catch(() => "") : "";
    const link = pastedLink(text);
    if (link) return openLink(link);
    const fen = blob.size < MAX_FEN_BYTES ? fenSource(text) : undefined;
    const importing = importFile({ name, blob, ...fen }, { passSingle: true, orTemporary: true });
    const request = latestRequest + 1;
    const collection = await showImported(importing, 1);
    if (collection) gameQuery.value = ALL_GAMES;
    if (!errorMessage.value && (collection || request === latestRequest))
      showTab(collection && collection.games > 1 ? "games" : "moves");
  });
}

/** Reads a collection again, and with it the game on the board if that is from the collection. */
export function reread(
  collection: Collection,
  overrides: Pick<Source, "variant" | "encoding">,
): Promise<void> {
  const origin = openStudy.value?.study.origin;
  const number = origin?.file === collection.digest ? origin.number : undefined;
  return withLoading(() => showImported(rereadCollection(collection, overrides), number));
}

/** Reads the game on the board in another variant, and with it the whole file that it is from. */
export function changeVariant(variant: Variant): Promise<void> {
  const origin = openStudy.value?.study.origin;
  const collection = collections.value.find(({ digest }) => digest === origin?.file);
  if (collection) return reread(collection, { variant });
  const source = { name: "", blob: new Blob([origin?.text ?? ""]), variant };
  return withLoading(() => showImported(importFile(source, { passSingle: true }), 1));
}
