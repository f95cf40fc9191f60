// IndexedDB with a timeout, since a browser may block it or never answer. Workers use this too.
import { createStore, type UseStore } from "idb-keyval";

export class Database {
  private readonly name: string;
  private readonly timeoutMs: number;
  private store: UseStore | undefined;
  /**
   * Set while an operation is overdue, so that later ones fail at once instead of each timing out.
   */
  private stalled = false;

  constructor(name: string, timeoutMs: number) {
    this.name = name;
    this.timeoutMs = timeoutMs;
  }

  /** Returns `undefined` if the operation fails or times out. */
  async run<T>(use: (store: UseStore) => Promise<T>): Promise<{ answer: T } | undefined> {
    if (this.stalled) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const timeout = new Promise<undefined>((resolve) => {
      timer = setTimeout(() => {
        this.stalled = true;
        resolve(undefined);
      }, this.timeoutMs);
    });
    try {
      this.store ??= createStore(this.name, "files");
      const pending = use(this.store).finally(() => (this.stalled = false));
      return await Promise.race([pending.then((answer) => ({ answer })), timeout]);
    } catch {
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }
}
