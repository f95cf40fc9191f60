// IndexedDB, which a browser may refuse, and which may never answer. Workers use this too.
import { createStore, type UseStore } from "idb-keyval";

export class Database {
  private readonly name: string;
  private readonly patience: number;
  private store: UseStore | undefined;
  /** Set while an answer is overdue, so that later questions do not each wait as long. */
  private stalled = false;

  constructor(name: string, patience: number) {
    this.name = name;
    this.patience = patience;
  }

  /** Gives nothing if the database fails, or keeps silent for `patience` milliseconds. */
  async run<T>(use: (store: UseStore) => Promise<T>): Promise<{ answer: T } | undefined> {
    if (this.stalled) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const late = new Promise<undefined>((resolve) => {
      timer = setTimeout(() => {
        this.stalled = true;
        resolve(undefined);
      }, this.patience);
    });
    try {
      this.store ??= createStore(this.name, "files");
      const asked = use(this.store).finally(() => (this.stalled = false));
      return await Promise.race([asked.then((answer) => ({ answer })), late]);
    } catch {
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }
}
