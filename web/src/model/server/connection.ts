// A game's socket, which mends itself.
//
// Browsers delay a new socket by seconds once several have failed. So while the network is away
// it is probed with plain requests, and a socket is opened only when one of them is answered.
import { signal } from "@preact/signals";
import { getGame, ApiError } from "./api";
import type { Action, Push, SocketRequest } from "./protocol";

/** After this much silence the server is asked whether it is still there. */
const QUIET_MS = 5000;
/** An answer that takes longer puts the connection in doubt. */
const ANSWER_MS = 2000;
const OPENING_MS = 6000;
const PROBE_MS = 400;
const HIDDEN_PROBE_MS = 2000;
const LONGEST_PAUSE_MS = 5000;

type Timer = ReturnType<typeof setTimeout>;

export class Connection {
  readonly state = signal<"opening" | "open" | "lost" | "no-such-game">("opening");
  readonly #id: string;
  readonly #hear: (push: Push) => void;
  readonly #greet: () => void;
  readonly #detour: () => void;
  #socket: WebSocket | undefined;
  #timer: Timer | undefined;
  #awaitingAnswer = false;
  /** Counts up whenever a search ends, so that its late answers are ignored. */
  #search = 0;
  #patientProbe = false;
  /** Sockets in a row that said nothing, though the server answered a probe. */
  #failures = 0;

  /**
   * `greet` is called for each new socket, once it can send. `detour` is called now and then while
   * the server answers requests but no socket opens, as when it is full or a filter is in the way.
   */
  constructor(id: string, hear: (push: Push) => void, greet: () => void, detour: () => void) {
    this.#id = id;
    this.#hear = hear;
    this.#greet = greet;
    this.#detour = detour;
  }

  /** Connects, for as long as the page lives. */
  start(): void {
    addEventListener("offline", () => this.restart());
    addEventListener("online", () => this.check());
    addEventListener("pageshow", (event) => event.persisted && this.restart());
    addEventListener("pagehide", () => this.#close());
    document.addEventListener("visibilitychange", () => !document.hidden && this.check());
    this.#open();
  }

  /** Gives the socket up, and finds the server again. */
  restart(): void {
    this.#close();
    this.#probe();
  }

  /** Whatever cannot go out now is dropped. */
  send(message: Action | SocketRequest): void {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    if (this.#awaitingAnswer || this.state.peek() !== "open") return;
    this.#awaitingAnswer = true;
    this.#after(ANSWER_MS, () => this.#probe());
  }

  /** Makes sure that the socket is alive, or looks for the server at once. */
  check(): void {
    if (this.state.peek() === "open") this.send({ type: "ping" });
    else if (this.state.peek() === "lost") this.restart();
  }

  #after(delay: number, then: () => void): void {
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
    this.#search += 1;
    this.#failures += 1;
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const socket = new WebSocket(`${scheme}://${location.host}/api/games/${this.#id}/socket`);
    this.#socket = socket;
    this.#after(OPENING_MS * this.#failures, () => this.restart());
    socket.addEventListener("open", () => this.#socket === socket && this.#greet());
    socket.addEventListener("message", (event: MessageEvent<string>) => {
      if (this.#socket !== socket) return;
      this.#search += 1;
      this.#failures = 0;
      this.#awaitingAnswer = false;
      this.state.value = "open";
      this.#after(QUIET_MS, () => this.send({ type: "ping" }));
      this.#hear(JSON.parse(event.data) as Push);
    });
    socket.addEventListener("close", () => {
      if (this.#socket !== socket) return;
      this.#close();
      if (this.state.peek() === "open") this.state.value = "lost";
      // At random, so that the players of a server that has stopped do not all come at once.
      const pause = Math.min(LONGEST_PAUSE_MS, 150 * 2 ** this.#failures);
      this.#after(pause * (0.5 + Math.random() / 2), () => this.#probe());
    });
  }

  /** Probes until the server answers, or until a socket that was only in doubt speaks again. */
  #probe(): void {
    this.state.value = "lost";
    this.#after(document.hidden ? HIDDEN_PROBE_MS : PROBE_MS, () => this.#probe());
    // One probe at a time waits long enough for a slow network. A browser allows only six at once.
    const [search, patient] = [this.#search, !this.#patientProbe];
    this.#patientProbe = true;
    void getGame(this.#id, patient ? undefined : 4 * PROBE_MS).then((game) => {
      if (patient) this.#patientProbe = false;
      if (search !== this.#search) return;
      if (!(game instanceof ApiError)) {
        this.#open();
        this.#hear({ type: "game", game });
        if (this.#failures > 1) this.#detour();
      } else if (game.code === "no_such_game" || game.code === "no_such_route") {
        this.#close();
        this.#search += 1;
        this.state.value = "no-such-game";
      }
    });
  }
}
