import { drillScoreOf } from "../../model/player/drills";
import { dayOf } from "../../model/puzzles/daily";
import type { Lesson } from "./lessons";

/**
 * The drill that ends the daily practice. The first one not yet won comes every other day, and in
 * between those that have been won take turns.
 */
export function drillOfTheDay(lessons: Lesson[], day: number = dayOf()): Lesson | undefined {
  const won = lessons.filter((lesson) => drillScoreOf(lesson, "attack"));
  const next = lessons.find((lesson) => !won.includes(lesson));
  if (!next) return won[day % won.length];
  return day % 2 === 0 ? next : (won[Math.floor(day / 2) % won.length] ?? next);
}
