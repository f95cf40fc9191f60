import { readFileSync } from "node:fs";
import { parse } from "smol-toml";
import { describe, expect, test } from "vitest";
import { FIRST_LANGUAGES } from "../../../build/locales";
import { readExamples } from "../../../build/endgames";
import { transposition } from "../../../build/transpose";
import { type Language, LANGUAGES } from "../../base/i18n";
import { readPosition, replay, VARIANTS } from "../../model/rules";
import { annotationAt, type Lesson, loadCourse } from "./lessons";

/** The structure of a lesson, which every translation must share. */
function outline({ variant, drill, paragraphs, figure }: Lesson) {
  return [variant, drill, paragraphs.length, Object.keys(figure.notes)];
}

async function loadLessons(language: Language): Promise<Lesson[]> {
  const courses = await Promise.all(VARIANTS.map((variant) => loadCourse(language, variant)));
  return courses.flatMap(({ lessons }) => lessons);
}

const english = await loadLessons("en");

test("every example can be played in its variant, where the first mover attacks", () => {
  for (const { variant, example } of english) {
    const { color } = replay({ variant, ...example }).routes[0]!;
    expect(color === readPosition(variant).turn).toBe(example.side === "attack");
  }
});

test.each([
  ["en", "pool", "petrov", "thirteenth move, and chasing", "from 4 to 29"],
  ["en", "spanish", "petrov", "twelve moves", "is 10, 11 and 22"],
  ["en", "czech", "petrov", "fifteen moves", "from a1 to h8"],
  ["en", "italian", "the-move", "cannot capture a king", "White has the move"],
  ["ja", "italian", "double-corner", "29と25、または8と4の2マス", "黒が12のキング"],
] as const)(
  "%s %s %s has its own rule, squares and colours",
  async (language, variant, drill, ...words) => {
    const { lessons } = await loadCourse(language, variant);
    const text = JSON.stringify(lessons.find((lesson) => lesson.drill === drill));
    for (const phrase of words) expect(text).toContain(phrase);
  },
);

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
    const written = readExamples();
    for (const { figure, variant } of lessons) {
      const { notation, variants } = written[figure.id]!;
      const { moves } = transposition(notation ?? variants[0], variant);
      const checked = movesIn(JSON.stringify(examples[figure.id])).map(moves);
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
