import { describe, expect, test } from "vitest";
import { readExamples } from "../../../build/endgames";
import { wordsFor } from "../../../build/lessons";
import { FIRST_LANGUAGES } from "../../../build/locales";
import { squaresIn } from "../../../build/transpose";
import { LANGUAGES, loadLanguage } from "../../base/i18n";
import { plainText } from "../../base/ui/Html";
import type { LessonStep, StrategyLesson } from "../../model/content/lessons";
import { lessonIds, lessonOn, nextLesson, recordLesson } from "../../model/lessons/progress";
import { BadAddress } from "../../model/links/query";
import { THEMES } from "../../model/puzzles/puzzle";
import type { LoggedGame, LoggedMistake } from "../../model/review/log";
import { TOPICS } from "../../model/review/topics";
import { type Variant, VARIANTS } from "../../model/rules";
import { placeUrl, readOpenLesson, variantIn } from "./address";
import { loadCourse, stepScript } from "./course";
import { ownMistakes, practiceLinks } from "./practice";
import { wordsAfter } from "./words";

await loadLanguage("en");
const coursesIn = (language: string) =>
  Promise.all(VARIANTS.map((variant) => loadCourse(language, variant)));
const inEnglish = await coursesIn("en");
const checkers = await loadCourse("en", "english");
const twoForOne = checkers.lessons.find(({ id }) => id === "two-for-one")!;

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
  const courses = await coursesIn(language);
  const course = courses.flatMap(({ lessons }) => lessons);
  const steps = courses.flatMap(({ variant, lessons }) =>
    lessons.flatMap(({ id, steps }) =>
      steps.map((step) => ({
        name: `${variant} ${id}.${step.id}`,
        step,
        shown: screens(step, variant),
      })),
    ),
  );

  test("have every step and note of the English", () => {
    expect(course.map(outline)).toEqual(inEnglish.flatMap(({ lessons }) => lessons.map(outline)));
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

describe.each(inEnglish)("the course for $variant", ({ variant, lessons }) => {
  test("has enough lessons, each with an id of its own", () => {
    expect(lessonIds(variant)).toEqual([...new Set(lessons.map(({ id }) => id))]);
    expect(lessons.length).toBeGreaterThanOrEqual(12);
  });

  test("shows each idea, asks for it twice or more, and ends in practice", () => {
    const drills = Object.values(readExamples()).flatMap((it) =>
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

describe("a lesson that serves several variants", () => {
  const sources = Object.entries(
    import.meta.glob<string>("/content/lessons/*/*/*.md", {
      query: "?raw",
      import: "default",
      eager: true,
    }),
  );

  test("has the words that are meant for each", () => {
    const text = "{{forty|pool: thirty|spanish czech: on the {left}}} moves{{ each|czech:}}";
    expect(wordsFor(text, "english")).toBe("forty moves each");
    expect(wordsFor(text, "pool")).toBe("thirty moves each");
    expect(wordsFor(text, "czech")).toBe("on the {left} moves");
    expect(() => wordsFor("{{forty|pol: thirty}}", "english")).toThrow("pol");
  });

  test("has no number in its sentences that would be taken for a square", () => {
    const sentences = sources.flatMap(([, text]) =>
      VARIANTS.map((variant) => wordsFor(text, variant).replaceAll(/^- \S+:/gm, "")),
    );
    expect(sentences.flatMap(squaresIn)).toEqual([]);
  });

  test("marks every side of the board in English", () => {
    const side =
      /\b(?:(?:on|to|towards|from|down) (?:the|your) (?:left|right)|(?:left|right) (?:wing|edge|side))\b/g;
    const mirrorable = sources.filter(([path]) => !path.includes("/international/"));
    expect(mirrorable.flatMap(([, text]) => text.match(side) ?? [])).toEqual([]);
  });

  test("has its colours and sides true on a mirrored board", async () => {
    for (const [language, words] of [
      ["en", /men are on the left.* marked black men .* on the right/],
      ["ja", /白はすべて左.*印の黒が右で/],
    ] as const) {
      const { lessons } = await loadCourse(language, "italian");
      const step = lessons.find(({ id }) => id === "weak-wing")!.steps[0]!;
      expect(plainText(step.caption)).toMatch(words);
      expect(step.diagram.fen).toMatch(/^W:/);
      expect(step.diagram.marks).toEqual(["19", "20", "16"]);
    }
  });
});

// tests/guide checks this for each variant, since only the Rust knows which has which weakness.
test("the lessons' topics are exactly the coach's topics and the puzzles' themes", () => {
  const taught = new Set(
    inEnglish.flatMap(({ lessons }) => lessons.flatMap(({ topics }) => topics)),
  );
  expect(taught).toEqual(new Set([...TOPICS, ...THEMES]));
});

describe("an address", () => {
  const read = (query: string) => readOpenLesson(new URLSearchParams(query), checkers);

  test("leads from a topic to its lesson, or else to the list", () => {
    expect(lessonOn("english", "shot")).toBe("two-for-one");
    expect(read("variant=english&topic=shot")?.lesson).toBe(twoForOne);
    expect(read("variant=english&topic=majority_rule")).toBeUndefined();
    expect(variantIn(new URLSearchParams("variant=czech&topic=shot"))).toBe("czech");
    expect(() => read("variant=chess")).toThrow(BadAddress);
    expect(() => read("lesson=nonsense")).toThrow(BadAddress);
  });

  test("holds the place, and drops what the lesson does not have", () => {
    const place = { step: 1, moves: ["7-10", "14x7"] };
    expect(read(placeUrl("english", "two-for-one", place).split("?")[1]!)?.place).toEqual(place);
    const placeOf = (rest: string) => read(`lesson=two-for-one&${rest}`)?.place;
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
