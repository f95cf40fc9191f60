// The WebSocket of a game or a tournament, with automatic reconnection.
//
// Browsers delay a new socket by seconds once several have failed. So while the network is down
// it is probed with plain requests, and a socket is opened only when one of them is answered.
import { signal } from "@preact/signals";
import { ROOT } from "../../base/address/root";
import { ApiError } from "./api";

/** A ping is sent after this much silence. */
const PING_INTERVAL_MS = 5000;
/** If a message gets no reply in this time, probing starts, though the socket stays open. */
const REPLY_TIMEOUT_MS = 2000;
const OPEN_TIMEOUT_MS = 6000;
const PROBE_MS = 400;
const HIDDEN_PROBE_MS = 2000;
const MAX_BACKOFF_MS = 5000;

type Timer = ReturnType<typeof setTimeout>;

export interface Subject<Push> {
  /** Its route within the API, to which `/socket` is added. */
  path: string;
  /** Fetches all of it over HTTP, in the form of a socket's first message. */
  fetch: (timeoutMs: number | undefined) => Promise<Push | ApiError>;
  onPush: (push: Push) => void;
  /** Called for each new socket, once it can send. */
  onOpen: () => void;
  /**
   * Called repeatedly while HTTP works but no socket opens, as when the server is full or a proxy
   * blocks WebSockets.
   */
  onHttpFallback?: () => void;
}

export class Connection<Push, Request> {
  readonly state = signal<"opening" | "open" | "lost" | "missing">("opening");
  readonly #subject: Subject<Push>;
  readonly #listening = new AbortController();
  #socket: WebSocket | undefined;
  #timer: Timer | undefined;
  #awaitingReply = false;
  /** Incremented whenever a round of probing ends, so that its late responses are ignored. */
  #generation = 0;
  #longProbePending = false;
  /** Consecutive sockets that delivered no message, although the server answered a probe. */
  #failures = 0;

  constructor(subject: Subject<Push>) {
    this.#subject = subject;
  }

  /** Connects, until `stop` is called. */
  start(): void {
    const options = { signal: this.#listening.signal };
    addEventListener("offline", () => this.restart(), options);
    addEventListener("online", () => this.check(), options);
    addEventListener("pageshow", (event) => event.persisted && this.restart(), options);
    addEventListener("pagehide", () => this.#close(), options);
    document.addEventListener("visibilitychange", () => !document.hidden && this.check(), options);
    this.#open();
  }

  stop(): void {
    this.#listening.abort();
    this.#generation += 1;
    this.#close();
  }

  /** Closes the socket and reconnects. */
  restart(): void {
    this.#close();
    this.#probe();
  }

  /** The message is dropped unless the socket is open. */
  send(message: Request | { type: "ping" }): void {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    if (this.#awaitingReply || this.state.peek() !== "open") return;
    this.#awaitingReply = true;
    this.#schedule(REPLY_TIMEOUT_MS, () => this.#probe());
  }

  /** Pings an open socket, or reconnects at once if the connection is lost. */
  check(): void {
    if (this.state.peek() === "open") this.send({ type: "ping" });
    else if (this.state.peek() === "lost") this.restart();
  }

  #schedule(delay: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, delay);
  }

  #close(): void {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = undefined;
    socket?.close();
  }

  #open(): void {
    this.#close();
    this.#generation += 1;
    this.#failures += 1;
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const socket = new WebSocket(
      `${scheme}://${location.host}${ROOT}api${this.#subject.path}/socket`,
    );
    this.#socket = socket;
    this.#schedule(OPEN_TIMEOUT_MS * this.#failures, () => this.restart());
    socket.addEventListener("open", () => this.#socket === socket && this.#subject.onOpen());
    socket.addEventListener("message", (event: MessageEvent<string>) => {
      if (this.#socket !== socket) return;
      this.#generation += 1;
      this.#failures = 0;
      this.#awaitingReply = false;
      this.state.value = "open";
      this.#schedule(PING_INTERVAL_MS, () => this.send({ type: "ping" }));
      this.#subject.onPush(JSON.parse(event.data) as Push);
    });
    socket.addEventListener("close", () => {
      if (this.#socket !== socket) return;
      this.#close();
      if (this.state.peek() === "open") this.state.value = "lost";
      // Backoff with jitter, so that the clients of a restarted server do not all reconnect at
      // once.
      const backoff = Math.min(MAX_BACKOFF_MS, 150 * 2 ** this.#failures);
      this.#schedule(backoff * (0.5 + Math.random() / 2), () => this.#probe());
    });
  }

  /** Polls over HTTP until the server responds, or until the existing socket delivers a message. */
  #probe(): void {
    this.state.value = "lost";
    this.#schedule(document.hidden ? HIDDEN_PROBE_MS : PROBE_MS, () => this.#probe());
    // Only one probe at a time gets the full timeout that a slow network needs. The others time out
    // early, because a browser allows only six requests at once.
    const [generation, isLongProbe] = [this.#generation, !this.#longProbePending];
    this.#longProbePending = true;
    void this.#subject.fetch(isLongProbe ? undefined : 4 * PROBE_MS).then((push) => {
      if (isLongProbe) this.#longProbePending = false;
      if (generation !== this.#generation) return;
      if (!(push instanceof ApiError)) {
        this.#open();
        this.#subject.onPush(push);
        if (this.#failures > 1) this.#subject.onHttpFallback?.();
      } else if (push.code.startsWith("no_such_")) {
        this.#close();
        this.#generation += 1;
        this.state.value = "missing";
      }
    });
  }
}
