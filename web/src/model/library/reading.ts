// Turns text into stored batches, a step at a time. It runs in the worker.
import { Indexer, type StoredGame } from "../../generated/pdn";
import { type Batch, writeParts } from "./parts";
import { rowOf, type StoredRow } from "./rows";

/** How many games are read before progress is reported and other calls get their turn. */
const STEP_GAMES = 512;

export interface Chunks {
  /** The next part of the text, and then an empty array. */
  next: () => Uint8Array;
}

export class Reading {
  /** The games that have been read and not yet stored. */
  games: StoredGame[] = [];
  /** How many games come before each batch that has been stored. */
  readonly starts: number[] = [];
  count = 0;
  /** The length of their text, which is near enough to the bytes for a progress bar. */
  characters = 0;
  done = false;
  /** Whether the variant of any game was a guess or was given. */
  assumed = false;
  private rows: StoredRow[] = [];
  private full = false;
  private readonly indexer: Indexer;

  constructor(chunks: Chunks, variant: string | undefined) {
    this.indexer = new Indexer(chunks, variant);
  }

  step(): void {
    const { games, full, done } = this.indexer.read(STEP_GAMES);
    for (const [summary, game] of games) {
      this.rows.push(rowOf(summary, game.variant));
      this.games.push(game);
      this.characters += game.text.length;
      this.assumed ||= game.assumed;
    }
    this.count += games.length;
    [this.full, this.done] = [full, done];
  }

  /** Stores the batch if it is full or the last, which may be empty. */
  async store(partsKey: string): Promise<void> {
    if (!this.full && !this.done) return;
    const batch: Batch = { rows: JSON.stringify(this.rows), games: JSON.stringify(this.games) };
    for (const [at, bucket] of this.indexer.finishBatch().entries()) batch[`index-${at}`] = bucket;
    const place = this.starts.push(this.count - this.games.length) - 1;
    [this.rows, this.games, this.full] = [[], [], false];
    await writeParts(partsKey, place, batch);
  }

  free(): void {
    this.indexer.free();
  }
}
