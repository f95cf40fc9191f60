// The player's standing against each level.
import { LEVELS } from "../player/setup";
import { levelStep } from "./levelStep";
import { type LevelRecord, recordAgainst, type Result } from "./results";

export interface Rung {
  level: number;
  record: LevelRecord;
  /** Whether the player has won against it without help. */
  isBeaten: boolean;
  /** Whether it is the level that the next step advises. None is, before the first result. */
  isNext: boolean;
}

export function ladderOf(results: Result[]): Rung[] {
  const next = levelStep(results)?.level;
  return LEVELS.map(Number).map((level) => {
    const record = recordAgainst(results, level);
    return { level, record, isBeaten: record.won > 0, isNext: level === next };
  });
}
