import { readFileSync } from "node:fs";
import { parse } from "smol-toml";
import { describe, expect, test } from "vitest";
import { FIRST_LANGUAGES } from "../../../build/locales";
import { LANGUAGES } from "../../base/i18n";
import { annotationAt, type Lesson, loadLessons } from "./lessons";

/** The structure of a lesson, which every translation must share. */
function outline({ variant, drill, paragraphs, figure }: Lesson) {
  return [variant, drill, paragraphs.length, Object.keys(figure.notes)];
}

const english = await loadLessons("en");

describe.each(LANGUAGES)("the lessons in %s", async (language) => {
  // Some tests know the script or the wording, and so apply to English and Japanese only.
  const testOfFirstLanguage = test.runIf(FIRST_LANGUAGES.includes(language));
  const lessons = await loadLessons(language);

  test("have every paragraph and note of the English", () => {
    expect(lessons.map(outline)).toEqual(english.map(outline));
  });

  testOfFirstLanguage("are in their own language throughout", () => {
    const isJapanese = (html: string) => /[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}]/u.test(html);
    const texts = lessons.flatMap(({ title, summary, paragraphs, tips, figure }) => [
      title,
      summary,
      ...paragraphs,
      ...Object.values(tips),
      figure.caption,
      ...Object.values(figure.notes),
    ]);
    expect(texts.filter((html) => isJapanese(html) !== (language === "ja"))).toEqual([]);
  });

  test("name only moves that the tables have checked", () => {
    const examples = parse(readFileSync("content/endgames/examples.toml", "utf8"));
    const movesIn = (text: string): string[] => text.match(/[a-h]?\d+[-x][a-h]?\d+/g) ?? [];
    for (const { figure } of lessons) {
      const checked = movesIn(JSON.stringify(examples[figure.id]));
      expect(checked).toEqual(expect.arrayContaining(movesIn(JSON.stringify(figure.notes))));
    }
  });

  testOfFirstLanguage("show marked squares for as long as the text refers to them", () => {
    const spoken = lessons.flatMap((lesson) =>
      [...lesson.example.moves, "end"].flatMap((_, ply) => {
        const { note, marks } = annotationAt(lesson, ply);
        const words = (ply === 0 ? lesson.figure.caption : "") + note;
        return /marked|印/.test(words) ? { at: `${lesson.figure.id} ${ply}`, marks } : [];
      }),
    );
    expect(spoken.map(({ at }) => at)).toContain("three-against-two 7");
    expect(spoken.filter(({ marks }) => marks.length === 0)).toEqual([]);
  });

  test("have no marks without a note, which would never be shown", () => {
    for (const { example, figure } of lessons)
      expect(Object.keys(figure.notes)).toEqual(expect.arrayContaining(Object.keys(example.marks)));
  });

  test("have a note on the first and the last position of each example", () => {
    for (const { example, figure } of lessons) {
      const plies = Object.keys(figure.notes).map(Number);
      expect([figure.id, plies[0], plies.at(-1)]).toEqual([figure.id, 0, example.moves.length]);
    }
  });
});
