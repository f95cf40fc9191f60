import { describe, expect, test } from "vitest";
import { FIRST_LANGUAGES } from "../../../build/locales";
import { compileChapter } from "../../../build/markdown";
import diagrams from "../../../content/guide/diagrams.toml";
import { refusals } from "../../generated/rules";
import { LANGUAGES } from "../../base/i18n";
import { OPENINGS } from "../../model/openings/names";
import type { Block } from "../../model/content/guide";
import { notesAfter, scriptOf } from "../../widgets/exercise/script";
import { plainText } from "../../base/ui/Html";
import { REFUSAL_SECTIONS } from "../../widgets/rule-link/sections";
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

const english = await loadText("en");

describe.each(LANGUAGES)("the guide in %s", async (language) => {
  // Some tests know the script or the wording, and so apply to English and Japanese only.
  const testOfFirstLanguage = test.runIf(FIRST_LANGUAGES.includes(language));
  const blocks = await loadText(language);
  const items = blocks.flatMap((block) =>
    "items" in block ? block.items.map((item) => ({ ...item, kind: block.kind })) : [],
  );
  const anchors = blocks.flatMap((block) => (block.kind === "heading" ? block.id : []));

  test("has every heading, paragraph, link, diagram and note of the English", () => {
    expect(blocks.map(outline)).toEqual(english.map(outline));
  });

  testOfFirstLanguage("is in its own language throughout", () => {
    const isJapanese = (html: string) => /[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}]/u.test(html);
    const foreign = blocks
      .flatMap(texts)
      .filter((html) => !html || isJapanese(html) !== (language === "ja"));
    expect(foreign).toEqual([]);
  });

  test("shows each diagram once", () => {
    expect(items.map(({ id }) => id).toSorted()).toEqual(Object.keys(diagrams).toSorted());
  });

  test("has one heading for each link to it", () => {
    expect(anchors).toEqual([...new Set(anchors)]);
    const inText = blocks
      .flatMap(texts)
      .flatMap(links)
      .map((href) => href!.slice(1));
    const wanted = [
      ...inText,
      ...Object.values(REFUSAL_SECTIONS),
      ...Object.values(SURPRISES),
      "course",
      "questions",
    ];
    expect(wanted.filter((anchor) => !anchors.includes(anchor))).toEqual([]);
  });

  test("gives each diagram a task and each line a final note, and has no unreachable note", () => {
    for (const item of items.filter(({ id, kind }) => kind !== "point" && !diagrams[id]!.names)) {
      const { diagram, lines } = scriptOf(diagramOf(item.id));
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

test("every anchor that has been published still leads somewhere", () => {
  const published = `five-points board moving step jump compulsory multiple-jumps free-choice kings
    crowning king-moves crowning-ends-the-move king-value winning blockade draws
    course variants russian backward-captures flying-kings crowning-in-passing
    russian-endings international majority turkish-strike brazilian comparison
    draw-rules strategy opening middle-game ending the-move two-kings king-and-man
    mistakes mistake-optional mistake-longest mistake-huffing mistake-flying
    mistake-crowning mistake-blocked notation squares writing-moves drill openings
    solved questions must-i-capture king-backwards take-the-most crowned-in-mid-jump
    cannot-move how-many-pieces man-takes-king who-starts play`.split(/\s+/);
  const anchors = english.flatMap((block) => (block.kind === "heading" ? block.id : []));
  expect(anchors).toEqual(expect.arrayContaining(published));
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
