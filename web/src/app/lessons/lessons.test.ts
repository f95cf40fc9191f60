import { describe, expect, test } from "vitest";
import { FIRST_LANGUAGES } from "../../../build/locales";
import examples from "../../../content/endgames/examples.toml";
import { LANGUAGES, loadLanguage } from "../../base/i18n";
import { plainText } from "../../base/ui/Html";
import type { LessonStep, StrategyLesson } from "../../model/content/lessons";
import { lessonIds, lessonOn, nextLesson, recordLesson } from "../../model/lessons/progress";
import { BadAddress } from "../../model/links/query";
import { THEMES } from "../../model/puzzles/puzzle";
import type { LoggedGame, LoggedMistake } from "../../model/review/log";
import { TOPICS } from "../../model/review/topics";
import { type Variant, VARIANTS } from "../../model/rules";
import { placeUrl, readLessonAddress } from "./address";
import { lessonsOf, loadCourse, stepScript } from "./course";
import { ownMistakes, practiceLinks } from "./practice";
import { wordsAfter } from "./words";

await loadLanguage("en");
const english = await loadCourse("en");
const twoForOne = lessonsOf(english, "english").find(({ id }) => id === "two-for-one")!;

/** Every text that the step can show, as its sentences. */
function screens(step: LessonStep, variant: Variant): string[][] {
  const script = stepScript(step, variant);
  const played = script.lines.flatMap(({ routes }) =>
    routes.map((_, ply) => routes.slice(0, ply + 1)),
  );
  return [[], ...played].map((routes) => wordsAfter(step, script, routes));
}

const outline = ({ id, steps }: StrategyLesson) => [
  id,
  steps.map((step) => [step.kind, step.id, Object.keys(step.notes).toSorted()]),
];

describe.each(LANGUAGES)("the lessons in %s", async (language) => {
  const course = await loadCourse(language);
  const steps = course.flatMap(({ id, steps, variants }) =>
    steps.flatMap((step) =>
      variants.map((variant) => ({
        name: `${variant} ${id}.${step.id}`,
        step,
        shown: screens(step, variant),
      })),
    ),
  );

  test("have every step and note of the English", () => {
    expect(course.map(outline)).toEqual(english.map(outline));
  });

  test.runIf(FIRST_LANGUAGES.includes(language))("are in their own language throughout", () => {
    const isJapanese = (html: string) => /[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}]/u.test(html);
    const texts = [
      ...course.flatMap(({ title, summary, closing }) => [title, summary, closing]),
      ...steps.flatMap(({ shown }) => shown.flat()),
    ];
    expect(texts.filter((html) => isJapanese(html) !== (language === "ja"))).toEqual([]);
  });

  test("show every note, and have one for every wrong move and every answer", () => {
    const faults = steps.flatMap(({ name, step, shown }) => [
      ...Object.entries(step.notes)
        .filter(([, note]) => !shown.flat().includes(note))
        .map(([key]) => `${name}: the note ${key} is never shown`),
      ...(shown.flat().includes("") ? [`${name}: a wrong move has no note`] : []),
      ...(step.kind === "task" && !step.notes["done"] ? [`${name}: it has no done`] : []),
    ]);
    expect(faults).toEqual([]);
  });

  test("fit under the board of a small phone", () => {
    const room = language === "ja" ? 85 : 170;
    const texts = steps.flatMap(({ shown }) => shown.map((words) => plainText(words.join(" "))));
    expect([...new Set(texts)].filter((text) => text.length > room)).toEqual([]);
  });
});

describe.each(VARIANTS)("the course for %s", (variant) => {
  const lessons = lessonsOf(english, variant);

  test("has enough lessons, each with an id of its own", () => {
    expect(lessonIds(variant)).toEqual([...new Set(lessons.map(({ id }) => id))]);
    expect(lessons.length).toBeGreaterThanOrEqual(variant === "english" ? 12 : 8);
  });

  test("shows each idea, asks for it twice or more, and ends in practice", () => {
    const drills = Object.values(examples).flatMap((it) =>
      it.variants.includes(variant) ? it.drill : [],
    );
    for (const lesson of lessons) {
      const { id, steps, drill, play } = lesson;
      const tasks = steps.filter(({ kind }) => kind === "task");
      const figures = steps.filter(({ kind }) => kind === "figure");
      expect(steps[0]?.kind, id).toBe("figure");
      expect(tasks.length, id).toBeGreaterThanOrEqual(2);
      for (const { diagram } of figures) expect(diagram.lines.length, id).toBeLessThanOrEqual(1);
      expect(practiceLinks(lesson, variant), id).not.toEqual([]);
      expect([undefined, ...drills], id).toContain(drill);
      expect([undefined, ...steps.map((step) => step.id)], id).toContain(play);
    }
  });
});

// tests/guide checks this for each variant, since only the Rust knows which has which weakness.
test("the lessons' topics are exactly the coach's topics and the puzzles' themes", () => {
  const taught = new Set(english.flatMap(({ topics }) => topics));
  expect(taught).toEqual(new Set([...TOPICS, ...THEMES]));
});

describe("an address", () => {
  const read = (query: string) => readLessonAddress(new URLSearchParams(query), english);

  test("leads from a topic to its lesson, or else to the list", () => {
    expect(lessonOn("english", "shot")).toBe("two-for-one");
    expect(read("variant=english&topic=shot").open?.lesson).toBe(twoForOne);
    expect(read("variant=english&topic=majority_rule")).toEqual({ variant: "english" });
    expect(() => read("lesson=nonsense")).toThrow(BadAddress);
  });

  test("holds the place, and drops what the lesson does not have", () => {
    const place = { step: 1, moves: ["7-10", "14x7"] };
    expect(read(placeUrl("english", "two-for-one", place).split("?")[1]!).open?.place).toEqual(
      place,
    );
    const placeOf = (rest: string) => read(`lesson=two-for-one&${rest}`).open?.place;
    expect(placeOf("step=2&moves=1-32")).toEqual({ step: 1, moves: [] });
    for (const step of ["99", "-1", "1.5", "x", ""]) {
      expect(placeOf(`step=${step}`)).toEqual({ step: 0, moves: [] });
    }
  });
});

test("the next lesson is the first unfinished one, looking on from the present one", () => {
  const ids = lessonIds("english");
  recordLesson("english", ids[0]!);
  recordLesson("english", ids[3]!);
  expect(nextLesson("english")).toBe(ids[1]);
  expect(nextLesson("english", ids[2])).toBe(ids[4]);
  expect(nextLesson("english", ids.at(-1))).toBe(ids[1]);
  for (const id of ids) recordLesson("english", id);
  expect(nextLesson("english")).toBeUndefined();
  expect(nextLesson("russian")).toBe(lessonIds("russian")[0]);
});

test("a lesson offers the latest own mistakes of its kind and variant", () => {
  const game = (variant: Variant, fen: string, topic: LoggedMistake["topic"]): LoggedGame => {
    const mistakes = [{ fen, topic, played: "", best: [], replies: [], mark: "mistake" as const }];
    return { key: fen, variant, side: "black", at: 0, accuracy: 50, mistakes };
  };
  const log = [
    ...["a", "b", "c", "d", "d"].map((fen) => game("english", fen, "shot")),
    game("russian", "e", "shot"),
    game("english", "f", "centre"),
    game("english", "g", undefined),
  ];
  expect(ownMistakes(twoForOne, "english", log).map(({ fen }) => fen)).toEqual(["d", "c", "b"]);
});
