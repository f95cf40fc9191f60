import { expect, test } from "vitest";
import { fakeStorage } from "../../../e2e/support/fake-storage";
import type { Lesson } from "./lessons";

fakeStorage();
const { recordSolved } = await import("../../model/player/drills");
const { drillOfTheDay } = await import("./drillOfTheDay");

test("the day's drill is the next one to win, in turn with those already won", () => {
  const lessons = ["a", "b", "c"].map((drill) => ({ variant: "english", drill }) as Lesson);
  const week = () => [0, 1, 2, 3].map((day) => drillOfTheDay(lessons, day)!.drill).join("");
  expect(week()).toBe("aaaa");
  for (const lesson of lessons.slice(0, 2)) recordSolved(lesson, "attack", "aided");
  expect(week()).toBe("cacb");
  recordSolved(lessons[2]!, "attack", "aided");
  expect(week()).toBe("abca");
});
