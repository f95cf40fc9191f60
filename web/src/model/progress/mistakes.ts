// What the player's reviewed games say that they should work on.
import { isLessonDone, lessonOn } from "../lessons/progress";
import type { Theme } from "../puzzles/puzzle";
import type { LoggedGame, LoggedMistake } from "../review/log";
import type { Topic } from "../review/topics";

/** The puzzles that train the eye for a kind of mistake. */
const THEME_OF: Partial<Record<Topic, Theme>> = {
  shot: "two_for_one",
  threat: "quiet_move",
  breakthrough: "breakthrough",
  finish: "finish",
  trapped_king: "king_trap",
};

export type StudyStep =
  | { kind: "lesson"; topic: Topic }
  | { kind: "puzzles"; topic: Topic; theme: Theme }
  | { kind: "retry"; mistake: LoggedMistake };

export interface MistakeKind {
  topic: Topic;
  /** The latest first. */
  mistakes: LoggedMistake[];
}

/** Inaccuracies are too slight to send anybody to a lesson. */
function seriousMistakes({ mistakes }: LoggedGame): LoggedMistake[] {
  return mistakes.filter(({ mark }) => mark !== "inaccuracy");
}

/** What fits the game's costliest mistake: a new lesson, or else practice. */
export function studyStep(game: LoggedGame): StudyStep | undefined {
  const [mistake] = seriousMistakes(game);
  if (!mistake?.topic) return mistake && { kind: "retry", mistake };
  const { topic } = mistake;
  const [lesson, theme] = [lessonOn(game.variant, topic), THEME_OF[topic]];
  if (lesson && !isLessonDone(game.variant, lesson)) return { kind: "lesson", topic };
  return theme ? { kind: "puzzles", topic, theme } : { kind: "retry", mistake };
}

/** The kinds of mistake in `games`, from the commonest down. */
export function commonMistakes(games: LoggedGame[]): MistakeKind[] {
  const byTopic = new Map<Topic, LoggedMistake[]>();
  for (const mistake of games.toReversed().flatMap(seriousMistakes)) {
    const { topic } = mistake;
    if (topic) byTopic.set(topic, [...(byTopic.get(topic) ?? []), mistake]);
  }
  return [...byTopic]
    .map(([topic, mistakes]) => ({ topic, mistakes }))
    .toSorted((a, b) => b.mistakes.length - a.mistakes.length);
}
