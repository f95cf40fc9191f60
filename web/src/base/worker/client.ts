import { type Remote, wrap } from "comlink";

interface Running<Calls> {
  worker: Worker;
  calls: Remote<Calls>;
  /** Rejects if the worker's script or module cannot be fetched, or a question has failed. */
  failure: Promise<never>;
  fail: (cause: unknown) => void;
}

/** A worker, which is started when first needed and again after a failure. */
export class WorkerClient<Calls> {
  private running: Running<Calls> | undefined;
  private readonly spawn: () => Worker;
  private readonly isHarmless: (error: unknown) => boolean;

  /** An error that `isHarmless` accepts fails its own question only, and the worker goes on. */
  constructor(spawn: () => Worker, isHarmless: (error: unknown) => boolean = () => false) {
    this.spawn = spawn;
    this.isHarmless = isHarmless;
  }

  private start(): Running<Calls> {
    if (this.running) return this.running;
    const worker = this.spawn();
    let fail!: Running<Calls>["fail"];
    const failure = new Promise<never>((_, reject) => (fail = reject));
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      fail(new Error("a worker could not be loaded"));
    });
    // The next question gets a new worker: the network may be back by then.
    failure.catch(() => this.running?.worker === worker && this.stop());
    return (this.running = { worker, calls: wrap<Calls>(worker), failure, fail });
  }

  async call<T>(question: (calls: Remote<Calls>) => Promise<T>): Promise<T> {
    const running = this.start();
    try {
      return await Promise.race([question(running.calls), running.failure]);
    } catch (error) {
      if (this.isHarmless(error)) throw error;
      // The worker is ended, so its other open questions must fail too.
      running.fail(error);
      if (this.running === running) this.stop();
      throw error;
    }
  }

  /** Ends its work at once. Questions that are still open are never answered. */
  stop(): void {
    this.running?.worker.terminate();
    this.running = undefined;
  }
}
