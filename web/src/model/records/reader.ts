// Reads and writes one game as PDN, in a Web Worker. Whole files go to the library's worker.
import { expose } from "comlink";
import start, { Indexer, type Opened, openGame, type Tree } from "../../generated/pdn";
import { chunksOfText, toPdn } from "./text";

const ready = start();
ready.catch(reportError);

const calls = {
  /** The first game in `text`, if it has one. */
  async read(text: string): Promise<Opened | undefined> {
    await ready;
    const indexer = new Indexer(chunksOfText(text));
    const [first] = indexer.read(1).games;
    indexer.free();
    return first && openGame(first[1], 1);
  },
  /** Returns undefined if the tree cannot be written as PDN. */
  async write(tree: Tree): Promise<string | undefined> {
    await ready;
    return toPdn(tree);
  },
};

export type Calls = typeof calls;

expose(calls);
