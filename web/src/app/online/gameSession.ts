// The client's state of an online game: the server's latest view, plus the moves and actions that
// it has not yet acknowledged.
import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Game, Route } from "../../model/rules";
import { describeError, ApiError } from "../../model/server/api";
import { connectToGame, type GameConnection } from "../../model/server/connectionToGame";
import {
  saveLastSeen,
  replayWithUnsent,
  storedSnapshot,
  type GameSnapshot,
} from "../../model/online/lastSeen";
import { deliver, enqueue } from "../../model/online/outbox";
import type { Permission, Phrase, Presence, Push, Side } from "../../model/server/protocol";
import {
  changeSeat,
  pendingJoins,
  saveSeat,
  seatKeysOf,
  type QueuedAction,
  type Seat,
} from "../../model/online/seats";
import { getSeat, seats } from "../../model/online/seats";
import { join } from "../../model/online/start";

const RESEND_MS = 700;
const JOIN_RETRY_MS = 2000;

/** A value with the `performance.now()` at which it was received. */
type Timed<T> = T & { at: number };

export class GameSession {
  readonly id: string;
  readonly connection: GameConnection;
  readonly view = signal<Timed<GameSnapshot> | undefined>();
  readonly presence = signal<Timed<Record<Side, Presence>> | undefined>();
  /** The token of the seat played here, which the server may not have accepted yet. */
  readonly token = signal<string | undefined>();
  /** The side played here. A spectator has none. */
  readonly side = signal<Side | undefined>();
  /** The stored record of the seat played here, including its unsent move and actions. */
  readonly seat: ReadonlySignal<Seat | undefined> = computed(() => this.#findSeat());
  /** The latest error, as text for the user. */
  readonly errorMessage = signal<string | undefined>();
  /** Whether the server has said that it cannot store moves, and so has stopped the clocks. */
  readonly paused = signal(false);
  /** The `performance.now()` at which the current outage began, if there is one. */
  readonly outageSince = signal<number | undefined>();
  /** The game to display: the confirmed moves, followed optimistically by the unsent one. */
  readonly game: ReadonlySignal<Game | undefined> = computed(() => this.#replay());
  /** The sequence number of the last event seen before this page opened. */
  seenBefore: number | undefined;
  #rejectedToken: string | undefined;
  #joinsInFlight = 0;

  /** `linkedToken` is a seat's token from the URL, if it has one. */
  constructor(id: string, linkedToken: string | undefined) {
    this.id = id;
    this.connection = connectToGame(id, {
      onPush: (push) => batch(() => this.#onPush(push)),
      onOpen: () => this.#sendToken(),
      onHttpFallback: () => this.seat.peek() && void deliver(this.#seatKey()),
    });
    this.#setToken(linkedToken ?? getSeat(id)?.token);
    this.seenBefore = this.seat.peek()?.game?.seq;
  }

  start(): void {
    this.connection.start();
    this.#retryJoin();
    setInterval(() => this.#retryJoin(), JOIN_RETRY_MS);
    // A token may be stored at any time: by a join in this tab or another, or from the cookie.
    seats.all.subscribe((all) => {
      const token = all.get(this.id)?.token;
      if (this.token.peek() || !token || token === this.#rejectedToken) return;
      if (!this.#rejectedToken) this.errorMessage.value = undefined;
      this.#setToken(token);
      this.#sendToken();
    });
    effect(() => {
      const isOutage = this.connection.state.value === "lost" || this.paused.value;
      this.outageSince.value = isOutage
        ? (this.outageSince.peek() ?? performance.now())
        : undefined;
    });
    this.connection.state.subscribe((state) => state === "lost" && this.#showStoredView());
  }

  /** Whether a request to join has had no answer yet. */
  isJoining(): boolean {
    return !this.token.value && pendingJoins.all.value.has(this.id);
  }

  async join(): Promise<void> {
    this.#joinsInFlight += 1;
    const joined = await join(this.id);
    this.#joinsInFlight -= 1;
    if (joined instanceof ApiError && !this.token.peek()) this.errorMessage.value = joined.message;
  }

  /** Whether the server grants `permission` to the seat played here. */
  isAllowed(permission: Permission): boolean {
    const side = this.side.value;
    return side !== undefined && this.view.value?.allowed[side].includes(permission) === true;
  }

  /** Whether an action of this type, or about this kind of offer, is still unacknowledged. */
  isSending(typeOrKind: string): boolean {
    const queue = this.seat.value?.queue ?? [];
    return queue.some((action) => ("kind" in action ? action.kind : action.type) === typeOrKind);
  }

  /** Whether a resignation or an abort is still unacknowledged. */
  isLeaving(): boolean {
    return this.isSending("resign") || this.isSending("abort");
  }

  /** Stores the move before sending it, so that it survives a reload or a lost connection. */
  playMove(route: Route): void {
    const confirmed = this.#confirmed();
    if (!confirmed || this.seat.peek()?.unsent) return;
    const unsent = { ply: confirmed.moves.length, move: route.full, seq: confirmed.seq };
    changeSeat(this.#seatKey(), () => ({ unsent, updated: Date.now() }));
    this.errorMessage.value = undefined;
    this.#sendMove();
  }

  sendAction(action: QueuedAction): void {
    this.errorMessage.value = undefined;
    // Actions are sent over HTTP but their result arrives on the socket, so check that it is alive.
    void enqueue(this.#seatKey(), action).then(() => this.connection.check());
  }

  /** Phrases are not queued while offline, since a late one would be out of context. */
  sendPhrase(phrase: Phrase): void {
    this.connection.send({ type: "say", phrase });
  }

  #retryJoin(): void {
    // If the game has begun, the response to our pending join was probably lost: send a second.
    const maxInFlight = this.view.peek()?.status === "playing" ? 2 : 1;
    if (this.isJoining() && this.#joinsInFlight < maxInFlight) void this.join();
  }

  #findSeat(): Seat | undefined {
    const [all, token] = [seats.all.value, this.token.value];
    return seatKeysOf(this.id)
      .map((key) => all.get(key))
      .find((seat) => seat && seat.token === token);
  }

  /** The seat's storage key. Stores the seat again if it was deleted while this page was open. */
  #seatKey(): string {
    const [side, token] = [this.side.peek(), this.token.peek()];
    return side && token ? saveSeat(this.id, side, token) : this.id;
  }

  #setToken(token: string | undefined): void {
    batch(() => {
      this.token.value = token;
      this.side.value = this.seat.value?.side;
    });
  }

  #sendToken(): void {
    const token = this.token.peek();
    if (token) this.connection.send({ type: "seat", token });
  }

  #sendMove(): void {
    const unsent = this.seat.peek()?.unsent;
    if (unsent) this.connection.send({ type: "move", ...unsent });
  }

  #onPush(push: Push): void {
    const view = this.view.peek();
    switch (push.type) {
      case "game":
        return this.#setView(push.game);
      case "move":
        if (push.seq !== (view?.seq ?? 0) + 1 || !view) return this.connection.restart();
        return this.#setView({
          ...view,
          seq: push.seq,
          moves: [...view.moves, push.move],
          times: push.times,
          allowed: push.allowed ?? view.allowed,
          no_show: push.no_show ?? null,
        });
      case "seat":
        return this.#onTokenAccepted(push.side);
      case "presence":
        this.presence.value = { white: push.white, black: push.black, at: performance.now() };
        return undefined;
      case "error":
        return this.#onError(push.request, push.error.code);
      case "pong":
        this.paused.value = push.paused === true;
        return undefined;
    }
  }

  #onTokenAccepted(side: Side): void {
    const [view, token] = [this.view.peek(), this.token.peek()];
    // Store it only the first time: a reconnection must not restore a game that another tab
    // deleted.
    if (token && !this.side.peek()) saveSeat(this.id, side, token);
    this.side.value = side;
    if (view) saveLastSeen(view, true);
    this.#sendMove();
    if (this.seat.peek()?.queue?.length) void deliver(this.#seatKey());
  }

  #setView(view: GameSnapshot): void {
    const before = this.view.peek();
    // A new move clears the error. An error from before the first view is about the seat, and
    // stays.
    if (before && view.moves.length > before.moves.length) this.errorMessage.value = undefined;
    if (view.seq !== before?.seq) this.paused.value = false;
    this.seenBefore ??= view.seq;
    this.view.value = { ...view, at: performance.now() };
    saveLastSeen(view, true);
  }

  #showStoredView(): void {
    const seat = this.seat.peek();
    const view = seat && !this.view.peek() && storedSnapshot(this.id, seat);
    if (view) this.view.value = { ...view, at: performance.now() };
  }

  #onError(request: string | null, code: string): void {
    // The token is being sent again, and the move is resent once it is accepted.
    if (code === "no_token") return;
    if (code === "unavailable") {
      this.paused.value = true;
      if (request === "move") setTimeout(() => this.#sendMove(), RESEND_MS);
      if (request === "seat") setTimeout(() => this.#sendToken(), RESEND_MS);
      return;
    }
    this.errorMessage.value = describeError(code);
    if (request === "move") {
      changeSeat(this.#seatKey(), () => ({ unsent: undefined }));
    } else if (request === "seat") {
      const own = getSeat(this.id)?.token;
      this.#rejectedToken = this.token.peek();
      this.#setToken(own === this.#rejectedToken ? undefined : own);
      this.#sendToken();
    }
  }

  /**
   * The newest confirmed moves. Storage is ahead of the socket if a move was acknowledged over HTTP
   * or in another tab.
   */
  #confirmed(): { seq: number; moves: string[] } | undefined {
    const [view, stored] = [this.view.value, this.seat.value?.game];
    return view && stored && stored.seq > view.seq ? stored : view;
  }

  #replay(): Game | undefined {
    const [view, moves] = [this.view.value, this.#confirmed()?.moves];
    if (!view || !moves) return undefined;
    const line = { variant: view.variant, fen: view.start, moves };
    return replayWithUnsent(line, this.seat.value?.unsent);
  }
}

/** The props of every screen that is shown once the game has loaded. */
export interface SessionProps {
  session: GameSession;
  view: Timed<GameSnapshot>;
  game: Game;
}
