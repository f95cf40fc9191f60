// Turns puzzles into a worksheet's exercises.
import { findPuzzle } from "../puzzles/packs";
import { type Puzzle, setupPlies, solutionOf, type Theme, themesOf } from "../puzzles/puzzle";
import { linkTree, treeOf } from "../records/tree";
import { replay, type Variant } from "../rules";
import { answerText, movesAfter } from "./answer";
import { type Exercise, exerciseKey } from "./worksheet";

/** The difficulties that a set of puzzles runs through, from its first to its last. */
export const GRADES = {
  beginner: [400, 650],
  easy: [650, 950],
  medium: [950, 1300],
  hard: [1300, 1900],
  mixed: [450, 1600],
} as const;

export type Grade = keyof typeof GRADES;

export interface PuzzleOrder {
  variant: Variant;
  theme: Theme | undefined;
  grade: Grade;
  count: number;
}

/** The position in which the solver is to move, with the solution as its answer. */
export function exerciseOf(puzzle: Puzzle): Exercise | undefined {
  const { variant, moves, mined } = puzzle;
  const first = solutionOf(puzzle)?.routes[setupPlies(puzzle)];
  if (!first) return undefined;
  const solution = replay({ variant, fen: first.before, moves: moves.slice(setupPlies(puzzle)) });
  return {
    variant,
    fen: first.before,
    bottom: first.color,
    question: "",
    answer: answerText(movesAfter(linkTree(treeOf(solution, {})).root)),
    themes: mined && themesOf(puzzle),
  };
}

/** Puzzles that are not among `present`, the easiest first. They are fewer if the theme runs out. */
export async function findExercises(
  { variant, theme, grade, count }: PuzzleOrder,
  present: Exercise[],
  seed: string,
): Promise<Exercise[]> {
  const [easiest, hardest] = GRADES[grade];
  const taken = new Set(present.map(exerciseKey));
  const tried = new Set<Puzzle>();
  const found: { exercise: Exercise; difficulty: number }[] = [];
  while (found.length < count) {
    const difficulty = easiest + ((hardest - easiest) * (found.length + 0.5)) / count;
    const isNew = (puzzle: Puzzle): boolean => !tried.has(puzzle);
    const puzzle = await findPuzzle({ variant, theme, difficulty, isNew, seed: seed + tried.size });
    if (!puzzle || tried.has(puzzle)) break;
    tried.add(puzzle);
    const exercise = exerciseOf(puzzle);
    if (!exercise || taken.has(exerciseKey(exercise))) continue;
    taken.add(exerciseKey(exercise));
    found.push({ exercise, difficulty: puzzle.mined?.difficulty ?? difficulty });
  }
  return found.toSorted((a, b) => a.difficulty - b.difficulty).map(({ exercise }) => exercise);
}
