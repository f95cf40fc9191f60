import { type Remote, wrap } from "comlink";

interface Running<Calls> {
  worker: Worker;
  calls: Remote<Calls>;
  /** Rejects if the worker's script or module cannot be fetched, or a call has failed. */
  failure: Promise<never>;
  fail: (cause: unknown) => void;
}

/** Calls into a web worker, which is started on first use and restarted after a failure. */
export class WorkerClient<Calls> {
  private running: Running<Calls> | undefined;
  private readonly spawn: () => Worker;
  private readonly isRecoverable: (error: unknown) => boolean;

  /**
   * An error that `isRecoverable` accepts fails only its own call, and the worker keeps running.
   */
  constructor(spawn: () => Worker, isRecoverable: (error: unknown) => boolean = () => false) {
    this.spawn = spawn;
    this.isRecoverable = isRecoverable;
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
    // The next call gets a new worker, since the network may be back by then.
    failure.catch(() => this.running?.worker === worker && this.stop());
    return (this.running = { worker, calls: wrap<Calls>(worker), failure, fail });
  }

  async call<T>(invoke: (calls: Remote<Calls>) => Promise<T>): Promise<T> {
    const running = this.start();
    try {
      return await Promise.race([invoke(running.calls), running.failure]);
    } catch (error) {
      if (this.isRecoverable(error)) throw error;
      // The worker is about to be terminated, so its other pending calls must fail too.
      running.fail(error);
      if (this.running === running) this.stop();
      throw error;
    }
  }

  /** Terminates the worker. Pending calls never settle. */
  stop(): void {
    this.running?.worker.terminate();
    this.running = undefined;
  }
}
