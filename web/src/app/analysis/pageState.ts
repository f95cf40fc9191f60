// What the page shows besides the study is written after the address's `#`: the tab, the search,
// an explored line and the editor's position. So a reload, Back and the other language find it again.
import { batch, effect } from "@preact/signals";
import { pageUrl } from "../../base/address/pages";
import { lineTo, outline } from "../../model/records/tree";
import { COLORS, type Position, readPosition, replay, VARIANTS } from "../../model/rules";
import { followPath, isGameLink, encodePath } from "../../model/links/game";
import { replaceAddress } from "../../base/address/replaceAddress";
import { addressedById, change, desk, draft, preview } from "./desk";
import { FILTERS, listing } from "./listing";
import type { Study } from "../../model/study/study";
import { tab, TABS } from "./tabs";

type Fields = Record<string, string | false | undefined>;

function writePosition(position: Position | undefined): string | undefined {
  return position && `${position.variant} ${position.fen}`;
}

/** An address can be typed by hand. What cannot be read in it is left out. */
function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function parsePosition(text: string | null): Position | undefined {
  const [name, fen] = text?.split(" ") ?? [];
  const variant = VARIANTS.find((known) => known === name);
  return variant && orNothing(() => readPosition(variant, fen));
}

function restorePreview({ tree, at }: Study, fields: URLSearchParams): void {
  const moves = fields.get("line")?.match(/\S+/g);
  const spot = outline(tree).spots.get(at);
  if (!moves || !spot) return;
  const before = lineTo(tree, spot);
  const game = orNothing(() => replay({ ...before, moves: [...before.moves, ...moves] }));
  if (!game) return;
  const texts = game.routes.slice(before.moves.length).map(({ text }) => text);
  const shown = texts.findIndex((_, index) => String(index + 1) === fields.get("shown")) + 1;
  preview.value = { from: at, moves: texts, shown: shown || texts.length };
}

function restore(study: Study, fields: URLSearchParams): void {
  const [way, bottom] = [fields.get("at"), COLORS.find((it) => it === fields.get("bottom"))];
  if (way !== null) change({ at: followPath(outline(study.tree), way).node.id });
  if (bottom) change({ bottom });
  restorePreview(desk.value?.study ?? study, fields);
  tab.value = TABS.find((name) => name === fields.get("tab")) ?? "moves";
  listing.value = {
    words: fields.get("search") ?? "",
    only: FILTERS.filter((name) => fields.get("only")?.split(" ").includes(name)),
    page: Math.max(1, Math.floor(Number(fields.get("page"))) || 1),
    pageFen: fields.get("of") ?? undefined,
  };
  const position = parsePosition(fields.get("editor"));
  draft.value = position && {
    position,
    other: parsePosition(fields.get("other")),
    flipped: fields.has("flip"),
  };
}

function currentFields({ at }: Study): Fields {
  const { words, only, page, pageFen } = listing.value;
  const line = preview.value?.from === at ? preview.value : undefined;
  return {
    line: line?.moves.join(" "),
    shown: line && line.shown < line.moves.length && String(line.shown),
    tab: tab.value !== "moves" && tab.value,
    search: words,
    only: only.join(" "),
    page: page > 1 && String(page),
    of: page > 1 && only.includes("position") && pageFen,
    editor: writePosition(draft.value?.position),
    other: writePosition(draft.value?.other),
    flip: draft.value?.flipped && "1",
  };
}

/** Once a study is on the board: restores what the address says, and keeps the address current. */
export function followPageState(): void {
  const first = desk.value?.study;
  if (!first) return;
  const { search, hash } = location;
  const given = new URLSearchParams(hash.slice(1));
  const link = isGameLink(hash)
    ? { v: given.get("v") ?? "", pdn: given.get("pdn") ?? "" }
    : undefined;
  batch(() => restore(first, given));

  /** A study that is not stored has only the address to keep its move and its side. */
  const unstoredFields = ({ tree, at, bottom }: Study): Fields => {
    const spot = link || at !== first.at ? outline(tree).spots.get(at) : undefined;
    return {
      ...link,
      at: spot && encodePath(spot),
      bottom: (link || bottom !== first.bottom) && bottom,
    };
  };
  const write = (): void => {
    if (!desk.value) return;
    const { id, study } = desk.value;
    const byId = addressedById.value;
    const fields = Object.entries({ ...(!byId && unstoredFields(study)), ...currentFields(study) });
    const text = new URLSearchParams(
      fields.flatMap(([name, value]) => (value ? [[name, value]] : [])),
    ).toString();
    const base = byId ? pageUrl("analysis", { saved: id }) : location.pathname + search;
    replaceAddress(text ? `${base}#${text}` : base);
  };
  effect(write);
  // The skip link puts its own target after the `#`.
  addEventListener("hashchange", () => isGameLink(location.hash) || write());
}
