// The engine, on a thread of its own so that the page never stalls.
import { expose } from "comlink";
import start, { Engine } from "../generated/engine";
import type { BestLines, Hint, Tactic, Verdict } from "../generated/engine";
import type { Color, Line, Variant } from "../rules";
import { loadWeights, within } from "./weights";

const engine = start().then(() => new Engine());
engine.catch(reportError);

/** The engine at full strength, which is worth a wait. */
async function schooled(variant: Variant): Promise<Engine> {
  await loadWeights(await engine, variant);
  return engine;
}

/** The engine for a question in the middle of a game, which waits only for weights that are near. */
async function prompt(variant: Variant): Promise<Engine> {
  await within(300, loadWeights(await engine, variant));
  return engine;
}

const calls = {
  /** Fetches the weights, unless `level` plays without them. False if they cannot be had. */
  async prepare(variant: Variant, level?: number): Promise<boolean> {
    const started = await engine;
    return (level !== undefined && !Engine.usesWeights(level)) || loadWeights(started, variant);
  },
  async hasTables(variant: Variant, fen: string): Promise<boolean> {
    return (await engine).hasTables(variant, fen);
  },
  async addTables(variant: Variant, files: Uint8Array[]): Promise<void> {
    const taker = await engine;
    for (const file of files) taker.addTable(variant, file);
  },
  async chooseMove({ variant, fen, moves }: Line, level: number, seed: number): Promise<string> {
    // A low level needs no weights, but now that a game is on, its hints and review will.
    const loaded = loadWeights(await engine, variant);
    if (Engine.usesWeights(level)) await loaded;
    return (await engine).chooseMove(variant, fen, moves, level, seed);
  },
  async hint({ variant, fen, moves }: Line): Promise<Hint> {
    return (await prompt(variant)).hint(variant, fen, moves);
  },
  async warning({ variant, fen, moves }: Line, move: string): Promise<Tactic | undefined> {
    return (await prompt(variant)).warning(variant, fen, moves, move);
  },
  async review({ variant, fen, moves }: Line, move: string): Promise<Verdict> {
    return (await schooled(variant)).review(variant, fen, moves, move);
  },
  async lines(line: Line, count: number, milliseconds: number): Promise<BestLines | undefined> {
    return (await schooled(line.variant)).lines(
      line.variant,
      line.fen,
      line.moves,
      count,
      milliseconds,
    );
  },
  async searchNodes({ variant, fen, moves }: Line, nodes: number): Promise<number> {
    return (await schooled(variant)).searchNodes(variant, fen, moves, nodes);
  },
  async acceptsDraw({ variant, fen, moves }: Line, side: Color): Promise<boolean> {
    return (await prompt(variant)).acceptsDraw(variant, fen, moves, side);
  },
};

export type Calls = typeof calls;

expose(calls);
