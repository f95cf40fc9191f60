import { describe, expect, test } from "vitest";
import { FIRST_LANGUAGES } from "../../../build/locales";
import { compileChapter } from "../../../build/markdown";
import diagrams from "../../../content/guide/diagrams.toml";
import { refusals } from "../../generated/rules";
import { GUIDE_PAGES, type GuidePage, PAGE_NAMES, pagePath } from "../../base/address/pages";
import { LANGUAGES, loadLanguage } from "../../base/i18n";
import { OPENINGS } from "../../model/openings/names";
import { VARIANT_RULES, VARIANTS } from "../../model/rules";
import type { Block } from "../../model/content/guide";
import { notesAfter, scriptOf } from "../../widgets/exercise/script";
import { plainText } from "../../base/ui/Html";
import { REFUSAL_SECTIONS, sectionUrl } from "../../widgets/rule-link/sections";
import { SURPRISES } from "../../widgets/game/surprises";
import { loadText } from "./text";
import { diagramOf } from "./diagrams";

const links = (html: string) => [...html.matchAll(/href="([^"]*)"/g)].map((match) => match[1]);

/** The structure of a block, which every translation must share. */
function outline(block: Block) {
  if (block.kind === "heading") return `h${block.level} ${block.id}`;
  if (block.kind === "prose")
    return [block.html.match(/<(p|li|tr|td)\b/g), links(block.html).toSorted()].join(" ");
  if (!("items" in block)) return block.kind;
  return block.items.map(
    ({ id, notes }) => `${block.kind} ${id}: ${Object.keys(notes).toSorted().join()}`,
  );
}

function texts(block: Block) {
  if ("html" in block) return [block.html];
  return "items" in block
    ? block.items.flatMap(({ caption, notes }) => [caption, ...Object.values(notes)])
    : [];
}

const anchorsOf = (blocks: Block[]) =>
  blocks.flatMap((block) => (block.kind === "heading" ? block.id : []));

async function loadPages(language: string) {
  const pages = GUIDE_PAGES.map(async (page) => [page, await loadText(page, language)]);
  return Object.fromEntries(await Promise.all(pages)) as Record<GuidePage, Block[]>;
}

const english = await loadPages("en");

describe.each(LANGUAGES)("the guide in %s", async (language) => {
  // Some tests know the script or the wording, and so apply to English and Japanese only.
  const testOfFirstLanguage = test.runIf(FIRST_LANGUAGES.includes(language));
  const pages = await loadPages(language);
  const blocks = Object.values(pages).flat();
  const items = blocks.flatMap((block) =>
    "items" in block ? block.items.map((item) => ({ ...item, kind: block.kind })) : [],
  );

  test("has every heading, paragraph, link, diagram and note of the English", () => {
    expect(blocks.map(outline)).toEqual(Object.values(english).flat().map(outline));
  });

  testOfFirstLanguage("is in its own language throughout", () => {
    const isJapanese = (html: string) => /[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}]/u.test(html);
    const foreign = blocks
      .flatMap(texts)
      .filter((html) => !html || isJapanese(html) !== (language === "ja"));
    expect(foreign).toEqual([]);
  });

  test("shows every diagram, and none twice on a page", () => {
    expect(new Set(items.map(({ id }) => id))).toEqual(new Set(Object.keys(diagrams)));
    for (const page of GUIDE_PAGES) {
      const ids = pages[page].flatMap((block) => ("items" in block ? block.items : []));
      expect(ids.map(({ id }) => id)).toEqual([...new Set(ids.map(({ id }) => id))]);
    }
  });

  test.each(GUIDE_PAGES)("%s repeats no anchor, and its links lead somewhere", (page) => {
    expect(anchorsOf(pages[page])).toEqual([...new Set(anchorsOf(pages[page]))]);
    for (const href of pages[page].flatMap(texts).flatMap(links)) {
      const [name, anchor] = href!.replace("page:", "").split("#");
      const target = (name || page) as GuidePage;
      expect(PAGE_NAMES).toContain(target);
      if (anchor) expect(anchorsOf(pages[target]), href).toContain(anchor);
    }
  });

  test("gives each diagram a task and each line a final note, and has no unreachable note", () => {
    for (const item of items.filter(({ id, kind }) => kind !== "point" && !diagrams[id]!.names)) {
      const { diagram, lines } = scriptOf(diagramOf(item));
      const { move } = diagram.refused ?? {};
      const moves = lines.flatMap(({ routes }) => routes.map((route) => route.text));
      expect(Object.keys(item.notes), item.id).toEqual(
        expect.arrayContaining(["task", move ?? "task"]),
      );
      expect(["task", "done", move, ...moves], item.id).toEqual(
        expect.arrayContaining(Object.keys(item.notes)),
      );
      for (const { routes, wrong } of lines) {
        expect(notesAfter(item, routes, wrong ? "failed" : "solved"), item.id).not.toEqual([]);
      }
    }
  });

  testOfFirstLanguage("names the first moves as games do", () => {
    const table = blocks
      .flatMap(texts)
      .map(plainText)
      .find((text) => text.includes("12-16"));
    const firstMoves = OPENINGS.filter(
      ({ variant, moves }) => variant === "english" && moves.length === 1,
    );
    expect(firstMoves).toHaveLength(7);
    for (const { moves, names } of firstMoves)
      expect(table).toContain(moves[0]! + names[language]!);
  });
});

test("every anchor that has been published is still in the overview", () => {
  const published = `five-points board moving step jump compulsory multiple-jumps free-choice kings
    crowning king-moves crowning-ends-the-move king-value winning blockade draws
    course variants russian backward-captures flying-kings crowning-in-passing
    russian-endings international majority turkish-strike brazilian comparison
    draw-rules strategy opening middle-game ending the-move two-kings king-and-man
    mistakes mistake-optional mistake-longest mistake-huffing mistake-flying
    mistake-crowning mistake-blocked notation squares writing-moves drill openings
    solved questions must-i-capture king-backwards take-the-most crowned-in-mid-jump
    cannot-move how-many-pieces man-takes-king who-starts play`.split(/\s+/);
  expect(anchorsOf(english.guide)).toEqual(expect.arrayContaining(published));
});

test("the overview links to every detailed page, and each of its topics is on one of them", () => {
  const [, ...detailed] = GUIDE_PAGES;
  expect(english.guide.flatMap(texts).flatMap(links)).toEqual(
    expect.arrayContaining([...detailed, "lessons"].map((name) => `page:${name}`)),
  );
  const anchors = anchorsOf(english.guide);
  const topics = anchors.slice(anchors.indexOf("board"), anchors.indexOf("questions"));
  expect(topics.length).toBeGreaterThan(40);
  expect(detailed.flatMap((page) => anchorsOf(english[page]))).toEqual(
    expect.arrayContaining(topics),
  );
});

test.each(VARIANTS)("a link from a game of %s leads to a section in full", async (variant) => {
  await loadLanguage("en");
  const rules = VARIANT_RULES[variant];
  /** The sections of the rules that only some variants have. */
  const applies: Record<string, boolean> = {
    majority: rules.majorityRule,
    "king-must-capture": rules.kingMustCapture,
    "most-kings": rules.mostKings,
    "kings-first": rules.kingsFirst,
    "men-spare-kings": !rules.menCaptureKings,
    "flying-kings": rules.kingsFly,
    "mistake-flying": !rules.kingsFly,
    "backward-captures": rules.menCaptureBackwards,
    "crowning-in-passing": rules.crownsInPassing,
  };
  const linked = [...Object.values(REFUSAL_SECTIONS), ...Object.values(SURPRISES)];
  for (const section of [...linked, "draw-rules", "middle-game"]) {
    if (applies[section] === false) continue;
    const [path, anchor] = sectionUrl(section, variant).split("#");
    const page = GUIDE_PAGES.find((name) => pagePath(name) === path);
    expect(page, section).toMatch(/^guide-/);
    expect(anchorsOf(english[page!]), section).toContain(anchor);
  }
});

test.each([
  ["english", "man_captures_backwards", "rules#jump"],
  ["czech", "man_captures_backwards", "czech#jump"],
  ["english", "king_does_not_fly", "mistakes#mistake-flying"],
  ["italian", "king_does_not_fly", "italian#king-moves"],
  ["russian", "king_not_diagonal", "variants#flying-kings"],
  ["pool", "king_not_diagonal", "pool#flying-kings"],
  ["russian", "not_your_piece", "variants#russian"],
  ["brazilian", "longer_capture", "variants#majority"],
  ["spanish", "longer_capture", "spanish#majority"],
  ["spanish", "crowning_ends_move", "spanish#crowning"],
  ["italian", "no_such_square", "italian#squares"],
  ["italian", "capture_required", "rules#compulsory"],
] as const)("in %s, %s is explained at %s", async (variant, code, place) => {
  await loadLanguage("en");
  expect(sectionUrl(REFUSAL_SECTIONS[code]!, variant)).toBe(`/en/guide/${place}`);
});

test.each([
  ["[Rules](page:guide-rules)", true],
  ["See the [rules](#kings)", false],
  ["[Rules](#kings) or [draws](#draws)", false],
])("only a paragraph that is one link becomes a button: %s", (source, isButton) => {
  expect(texts(compileChapter(source, "en")[0]!)[0]!.includes("onward-link")).toBe(isButton);
});

test("a move is not broken across lines", () => {
  const [block] = compileChapter("Play 28-24 or [c3-d4](https://example.org/1-2).", "en");
  expect(texts(block!)[0]!.match(/(?<="unbroken">)[^<]+/g)).toEqual(["28-24", "c3-d4"]);
});

test("every refusal that is about a rule has a section", () => {
  expect(refusals().filter((code) => !REFUSAL_SECTIONS[code])).toEqual(["game_over", "no_piece"]);
});

test.each([
  ["## Kings", "needs an anchor"],
  ["::: picture start\nA board.\n:::", "not a directive"],
  ["::: figure start\n- task: Move.\n:::", "start needs a caption"],
  ["::: figure start\nNever closed.", "not read as Markdown"],
  ["[Play](/en/play)", "must be an anchor"],
  ["**「強制」**です", "not read as Markdown"],
])("a mistake in a chapter's source fails the build: %j", (source, cause) => {
  expect(() => compileChapter(source, "ja")).toThrow(cause);
});
