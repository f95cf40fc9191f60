// The endgame tables, on a thread of their own, so that building one delays no move.
import { expose, transfer } from "comlink";
import start, { type Standing, type Tables } from "../../generated/tables";
import type { Line, Variant } from "../rules";
import { type BuildProgress, TableLoader } from "./loader";

const started = start();
started.catch(reportError);

const shelves = new Map<Variant, TableLoader>();

/** Comlink passes over a message that answers no call. */
function report(progress: BuildProgress | undefined): void {
  postMessage({ building: progress });
}

/** The variant's tables, once those that `needed` names are among them. */
async function stocked(variant: Variant, needed: (tables: Tables) => string[]): Promise<Tables> {
  await started;
  const shelf = shelves.get(variant) ?? new TableLoader(variant);
  shelves.set(variant, shelf);
  await shelf.stock(needed(shelf.tables), report);
  return shelf.tables;
}

const calls = {
  async files(variant: Variant, fen: string): Promise<Uint8Array[]> {
    const tables = await stocked(variant, (tables) => tables.needed(fen));
    const files = tables.needed(fen).flatMap((name) => tables.file(name) ?? []);
    const buffers = files.map((file) => file.buffer);
    return transfer(files, buffers);
  },
  async deal(variant: Variant, drill: string, side: string, seed: number): Promise<string> {
    const tables = await stocked(variant, (tables) => tables.neededForDrill(drill, side));
    return tables.deal(drill, side, seed);
  },
  async standing({ variant, fen, moves }: Line, side: string): Promise<Standing | undefined> {
    return (await stocked(variant, (tables) => tables.needed(fen))).standing(side, fen, moves);
  },
};

export type Calls = typeof calls;

expose(calls);
