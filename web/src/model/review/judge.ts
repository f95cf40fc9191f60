// Asks the engine for verdicts.
import { nextTask } from "../../base/ui/nextTask";
import type { Verdict } from "../../generated/engine";
import { engine } from "../engine";
import { loadTables } from "../engine/tables";
import type { TaskRun } from "../engine/useEngineTask";
import { type Game, type Position, readPosition, type Route } from "../rules";
import { tablesCover } from "../tables";

/** Verdicts come in batches, since drawing the page for each would take the engine's time. */
const BATCH_MS = 120;

/** The moves judged while the tables are built. Few, since they slow that and are judged again later. */
const MAX_PROVISIONAL_PLIES = 12;

const PLIES_PER_TASK = 10;

function judgeAlone({ variant, fen, moves }: Game, ply: number, route: Route): Promise<Verdict> {
  const line = { variant, fen, moves: moves.slice(0, ply) };
  return engine.call((calls) => calls.review(line, route.full));
}

/**
 * The positions along `routes` that the endgame tables cover. Each is asked about, since a move can
 * enter the tables, or leave the few that have five pieces.
 */
function endings({ variant }: Game, routes: Route[]): Position[] {
  const fens = [...routes.slice(0, 1).map(({ before }) => before), ...routes.map((it) => it.after)];
  return fens.map((fen) => readPosition(variant, fen)).filter(tablesCover);
}

/** The same for the whole game, in short tasks. */
async function endingsInBatches(game: Game): Promise<Position[]> {
  const byFen = new Map<string, Position>();
  for (let start = 0; start < game.routes.length; start += PLIES_PER_TASK) {
    await nextTask();
    const routes = game.routes.slice(start, start + PLIES_PER_TASK);
    for (const position of endings(game, routes)) byFen.set(position.fen, position);
  }
  return [...byFen.values()];
}

async function loadAllTables(positions: Position[]): Promise<void> {
  for (const position of positions) await loadTables(position);
}

/** Judges `route` as played after `ply` moves of `game`. */
export async function judgeMove(game: Game, ply: number, route: Route): Promise<Verdict> {
  await loadAllTables(endings(game, [route]));
  return judgeAlone(game, ply, route);
}

/** Receives the verdicts on consecutive moves, of which the first has the index `start`. */
export type OnVerdicts = (start: number, verdicts: Verdict[], provisional: boolean) => void;

/** Loads the tables that the end of `game` needs, and meanwhile judges its first moves. */
async function awaitTables(game: Game, run: TaskRun, report: OnVerdicts): Promise<void> {
  const positions = await endingsInBatches(game);
  if (positions.length === 0) return;
  let waiting = true;
  const lookAtOpening = async (): Promise<void> => {
    for (const [ply, route] of game.routes.slice(0, MAX_PROVISIONAL_PLIES).entries()) {
      if (!waiting || !run.isCurrent || endings(game, [route]).length > 0) return;
      report(ply, [await judgeAlone(game, ply, route)], true);
    }
  };
  await Promise.all([loadAllTables(positions).finally(() => (waiting = false)), lookAtOpening()]);
}

/**
 * Judges every move of `game`, from the last to the first, and returns the verdicts in the game's
 * order. Returns `undefined` if `run` was given up.
 */
export async function judgeGame(
  game: Game,
  run: TaskRun,
  report: OnVerdicts,
): Promise<Verdict[] | undefined> {
  const { variant, fen, moves } = game;
  await awaitTables(game, run, report);
  if (!run.isCurrent) return undefined;
  await engine.call((calls) => calls.startReview({ variant, fen, moves }));
  let verdicts: Verdict[] = [];
  while (verdicts.length < moves.length) {
    if (!run.isCurrent) return undefined;
    const batch = await engine.call((calls) => calls.nextVerdicts(verdicts.length && BATCH_MS));
    // A new worker has taken the place of a lost one, and has neither the review nor the tables.
    if (batch.length === 0) return judgeGame(game, run, report);
    verdicts = [...batch.toReversed(), ...verdicts];
    report(moves.length - verdicts.length, batch.toReversed(), false);
  }
  return verdicts;
}
