// The engine, on a thread of its own so that the page never stalls.
import { expose } from "comlink";
import start, { Engine } from "../../generated/engine";
import type { BestLines, Hint, Tactic, Verdict } from "../../generated/engine";
import type { Color, Line, Variant } from "../rules";
import { weightsLoader } from "./weights";

const engine = start().then(() => new Engine());
engine.catch(reportError);

const loadWeights = weightsLoader(engine);

let waiting = 0;
const prefetched = new Set<Variant>();

/** The engine, once it has the weights. Rejects if they cannot be had. */
async function withWeights(variant: Variant): Promise<Engine> {
  const started = await engine;
  // Comlink ignores a message that is not a reply to a call.
  postMessage({ awaitingWeights: ++waiting > 0 });
  try {
    await loadWeights(variant);
  } finally {
    postMessage({ awaitingWeights: --waiting > 0 });
  }
  return started;
}

/** The engine, with the weights loaded if `level` uses them. */
async function forLevel(variant: Variant, level: number): Promise<Engine> {
  const started = await engine;
  return Engine.usesWeights(level) ? withWeights(variant) : started;
}

/** In milliseconds: the most that a move may take, and the mover's clock. */
interface MoveTime {
  most?: number | undefined;
  remaining?: number;
  increment?: number;
}

const calls = {
  /** Fetches the weights, unless `level` plays without them. */
  async prepare(variant: Variant, level?: number): Promise<void> {
    await (level === undefined ? withWeights(variant) : forLevel(variant, level));
  },
  async usesBook(level: number): Promise<boolean> {
    await engine;
    return Engine.usesBook(level);
  },
  async hasTables(variant: Variant, fen: string): Promise<boolean> {
    return (await engine).hasTables(variant, fen);
  },
  async addTables(variant: Variant, files: Uint8Array[]): Promise<void> {
    const started = await engine;
    for (const file of files) started.addTable(variant, file);
  },
  async chooseMove(
    { variant, fen, moves }: Line,
    level: number,
    seed: number,
    { most, remaining, increment }: MoveTime = {},
  ): Promise<string> {
    const started = await forLevel(variant, level);
    // A low level needs no weights, but the game's hints and review will, so they are prefetched.
    if (!prefetched.has(variant)) loadWeights(variant).catch(() => undefined);
    prefetched.add(variant);
    return started.chooseMove(variant, fen, moves, level, seed, most, remaining, increment);
  },
  async hint({ variant, fen, moves }: Line): Promise<Hint> {
    return (await withWeights(variant)).hint(variant, fen, moves);
  },
  async warning({ variant, fen, moves }: Line, move: string): Promise<Tactic | undefined> {
    return (await withWeights(variant)).warning(variant, fen, moves, move);
  },
  async review({ variant, fen, moves }: Line, move: string): Promise<Verdict> {
    return (await withWeights(variant)).review(variant, fen, moves, move);
  },
  async startReview({ variant, fen, moves }: Line): Promise<void> {
    (await withWeights(variant)).startReview(variant, fen, moves);
  },
  /** Continues the review for about `milliseconds`. Returns no verdicts if none is under way. */
  async nextVerdicts(milliseconds: number): Promise<Verdict[]> {
    const started = await engine;
    const verdicts: Verdict[] = [];
    const deadline = performance.now() + milliseconds;
    do {
      const verdict = started.nextVerdict();
      if (!verdict) break;
      verdicts.push(verdict);
    } while (performance.now() < deadline);
    return verdicts;
  },
  async lines(line: Line, count: number, milliseconds: number): Promise<BestLines | undefined> {
    return (await withWeights(line.variant)).lines(
      line.variant,
      line.fen,
      line.moves,
      count,
      milliseconds,
    );
  },
  async infiniteLines({ variant, fen, moves }: Line, count: number): Promise<void> {
    const listener = { report: (lines: BestLines): void => postMessage({ lines }) };
    (await withWeights(variant)).infiniteLines(variant, fen, moves, count, listener);
  },
  async searchNodes({ variant, fen, moves }: Line, nodes: number): Promise<number> {
    return (await withWeights(variant)).searchNodes(variant, fen, moves, nodes);
  },
  async acceptsDraw({ variant, fen, moves }: Line, side: Color): Promise<boolean> {
    return (await withWeights(variant)).acceptsDraw(variant, fen, moves, side);
  },
};

export type Calls = typeof calls;

expose(calls);
