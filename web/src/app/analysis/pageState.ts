// Keeps the UI state in the URL's fragment: the tab, the search, a previewed line, the editor's
// position and half-typed text. It then survives a reload, Back and a change of language.
import { batch, effect } from "@preact/signals";
import { pageUrl } from "../../base/address/pages";
import { lineTo, linkTree } from "../../model/records/tree";
import { COLORS, type Position, readPosition, replay, variantNamed } from "../../model/rules";
import { followPath, isGameLink, encodePath } from "../../model/links/game";
import { replaceAddress } from "../../base/address/replaceAddress";
import { addressedById, changeDisplay, openStudy, editorState } from "./openStudy";
import { pastedText, preview } from "./openStudy";
import { FILTERS, gameQuery } from "./gameQuery";
import type { Study } from "../../model/study/study";
import { tab, TABS } from "./tabs";

type Fields = Record<string, string | false | undefined>;

/** Longer text was pasted and not typed, and could make the address too long. */
const MAX_TYPED_LENGTH = 2000;

function unlessLong(text: string | undefined): string | undefined {
  return text && text.length <= MAX_TYPED_LENGTH ? text : undefined;
}

function writePosition(position: Position | undefined): string | undefined {
  return position && `${position.variant} ${position.fen}`;
}

/** A URL may be typed by hand, so a field that cannot be parsed is ignored. */
function tryParse<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function parsePosition(text: string | null): Position | undefined {
  const [name, fen] = text?.split(" ") ?? [];
  const variant = variantNamed(name);
  return variant && tryParse(() => readPosition(variant, fen));
}

function restorePreview({ tree, at }: Study, fields: URLSearchParams): void {
  const moves = fields.get("line")?.match(/\S+/g);
  const current = linkTree(tree).byId.get(at);
  if (!moves || !current) return;
  const before = lineTo(tree, current);
  const game = tryParse(() => replay({ ...before, moves: [...before.moves, ...moves] }));
  if (!game) return;
  const texts = game.routes.slice(before.moves.length).map(({ text }) => text);
  const shown = texts.findIndex((_, index) => String(index + 1) === fields.get("shown")) + 1;
  preview.value = { from: at, moves: texts, shown: shown || texts.length };
}

function restore(study: Study, fields: URLSearchParams): void {
  const [path, bottom] = [fields.get("at"), COLORS.find((it) => it === fields.get("bottom"))];
  if (path !== null) changeDisplay({ at: followPath(linkTree(study.tree), path).node.id });
  if (bottom) changeDisplay({ bottom });
  restorePreview(openStudy.value?.study ?? study, fields);
  tab.value = TABS.find((name) => name === fields.get("tab")) ?? "moves";
  gameQuery.value = {
    words: fields.get("search") ?? "",
    only: FILTERS.filter((name) => fields.get("only")?.split(" ").includes(name)),
    page: Math.max(1, Math.floor(Number(fields.get("page"))) || 1),
    pageFen: fields.get("of") ?? undefined,
  };
  const position = parsePosition(fields.get("editor"));
  editorState.value = position && {
    position,
    other: parsePosition(fields.get("other")),
    flipped: fields.has("flip"),
    typed: fields.get("typed") ?? undefined,
  };
  pastedText.value = fields.get("open") ?? undefined;
}

function currentFields({ at }: Study): Fields {
  const { words, only, page, pageFen } = gameQuery.value;
  const line = preview.value?.from === at ? preview.value : undefined;
  return {
    line: line?.moves.join(" "),
    shown: line && line.shown < line.moves.length && String(line.shown),
    tab: tab.value !== "moves" && tab.value,
    search: words,
    only: only.join(" "),
    page: page > 1 && String(page),
    of: page > 1 && only.includes("position") && pageFen,
    editor: writePosition(editorState.value?.position),
    other: writePosition(editorState.value?.other),
    flip: editorState.value?.flipped && "1",
    typed: unlessLong(editorState.value?.typed),
    open: unlessLong(pastedText.value),
  };
}

/** Restores the state from the URL, then keeps the URL up to date. Call once a study is open. */
export function syncPageState(): void {
  const first = openStudy.value?.study;
  if (!first) return;
  const { search, hash } = location;
  const given = new URLSearchParams(hash.slice(1));
  const link = isGameLink(hash)
    ? { v: given.get("v") ?? "", pdn: given.get("pdn") ?? "" }
    : undefined;
  batch(() => restore(first, given));

  /** A study that is not stored keeps its current move and board orientation in the URL. */
  const unstoredFields = ({ tree, at, bottom }: Study): Fields => {
    const current = link || at !== first.at ? linkTree(tree).byId.get(at) : undefined;
    return {
      ...link,
      at: current && encodePath(current),
      bottom: (link || bottom !== first.bottom) && bottom,
    };
  };
  const write = (): void => {
    if (!openStudy.value) return;
    const { id, study } = openStudy.value;
    const byId = addressedById.value;
    const fields = Object.entries({ ...(!byId && unstoredFields(study)), ...currentFields(study) });
    const text = new URLSearchParams(
      fields.flatMap(([name, value]) => (value ? [[name, value]] : [])),
    ).toString();
    const base = byId ? pageUrl("analysis", { saved: id }) : location.pathname + search;
    replaceAddress(text ? `${base}#${text}` : base);
  };
  effect(write);
  // The skip link overwrites the fragment, so write it again.
  addEventListener("hashchange", () => isGameLink(location.hash) || write());
}
