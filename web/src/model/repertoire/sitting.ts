// A sitting with the trainer: judges the player's moves, and schedules the lines' return.
import { nextSchedule } from "../repetition/scheduler";
import type { Game, Route } from "../rules";
import { allLines, isDue, replayLine, type TrainedLine, trainedLines } from "./lines";

export interface Sitting {
  /** The ids of the lines that are left. The first is on the board. */
  queue: string[];
  /** How many of its moves have been played. */
  ply: number;
  /** The last ply at which the player went wrong in it, or asked for the move. */
  missed: number | undefined;
}

export type Verdict =
  | { is: "right" | "wrong" }
  /** A move that the player is learning in another line. */
  | { is: "elsewhere" }
  /** The same, where that line is still to come and began alike, so that it can be played now. */
  | { is: "branch"; id: string };

/** Judges `route`, played in `game`, the line at the head of the queue. */
export function judge({ queue, ply }: Sitting, game: Game, route: Route): Verdict {
  // Two routes of a capture can be one move, so moves are compared by what they lead to.
  const isSame = (other: Route | undefined): boolean =>
    other?.before === route.before && other.after === route.after;
  if (isSame(game.routes[ply])) return { is: "right" };
  const others = allLines().flatMap(({ id, line }) => {
    const mayHaveIt =
      line.variant === game.variant && line.side === route.color && line.moves.includes(route.text);
    const routes = mayHaveIt ? replayLine(line)?.routes : undefined;
    return routes?.some(isSame) ? [{ id, routes }] : [];
  });
  const played = [...game.routes.slice(0, ply), route];
  const branch = others.find(
    ({ id, routes }) =>
      queue.includes(id) &&
      played.every((it, at) => routes[at]?.before === it.before && routes[at].after === it.after),
  );
  if (branch) return { is: "branch", id: branch.id };
  return { is: others.length > 0 ? "elsewhere" : "wrong" };
}

/** Puts the line `id` on the board, in place of the one there, which comes next. */
export function switchTo(sitting: Sitting, id: string): Sitting {
  return { ...sitting, queue: [id, ...sitting.queue.filter((other) => other !== id)] };
}

/** Goes on to the next line. One that was missed comes again at the end. */
export function nextLine({ queue, missed }: Sitting): Sitting {
  const again = missed === undefined ? [] : queue.slice(0, 1);
  return { queue: [...queue.slice(1), ...again], ply: 0, missed: undefined };
}

/** Knowing a line before it is due proves little, so that leaves its schedule as it is. */
export function recordTry(id: string, known: boolean, now: number = Date.now()): void {
  const tried = (line: TrainedLine): TrainedLine =>
    known && !isDue(line, now) ? line : { ...line, review: nextSchedule(line.review, known, now) };
  trainedLines.update(id, (line) => line && tried(line));
}
