// The endgame tables, on a thread of their own, so that building one delays no move.
import { expose, transfer } from "comlink";
import start, { type Standing, type Tables } from "../../generated/tables";
import type { Line, Variant } from "../rules";
import { type BuildProgress, TableLoader } from "./loader";

const started = start();
started.catch(reportError);

const loaders = new Map<Variant, TableLoader>();

/** Comlink ignores a message that is not a reply to a call. */
function report(progress: BuildProgress | undefined): void {
  postMessage({ building: progress });
}

/** The variant's tables, once those that `needed` lists are loaded. */
async function tablesWith(variant: Variant, needed: (tables: Tables) => string[]): Promise<Tables> {
  await started;
  const loader = loaders.get(variant) ?? new TableLoader(variant);
  loaders.set(variant, loader);
  await loader.ensure(needed(loader.tables), report);
  return loader.tables;
}

const calls = {
  async files(variant: Variant, fen: string): Promise<Uint8Array[]> {
    const tables = await tablesWith(variant, (tables) => tables.needed(fen));
    const files = tables.needed(fen).flatMap((name) => tables.file(name) ?? []);
    const buffers = files.map((file) => file.buffer);
    return transfer(files, buffers);
  },
  async deal(variant: Variant, drill: string, side: string, seed: number): Promise<string> {
    const tables = await tablesWith(variant, (tables) => tables.neededForDrill(drill, side));
    return tables.deal(drill, side, seed);
  },
  async standing({ variant, fen, moves }: Line, side: string): Promise<Standing | undefined> {
    return (await tablesWith(variant, (tables) => tables.needed(fen))).standing(side, fen, moves);
  },
};

export type Calls = typeof calls;

expose(calls);
