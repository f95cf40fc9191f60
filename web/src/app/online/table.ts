// An online game as this page knows it: what the server has said, and what is on its way there.
import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Game, Route } from "../../model/rules";
import { describeError, ApiError } from "../../model/server/api";
import { Connection } from "../../model/server/connection";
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
const REJOIN_MS = 2000;

/** Something that was true at a moment of `performance.now()`. */
type Timed<T> = T & { at: number };

export class Table {
  readonly id: string;
  readonly connection: Connection;
  readonly view = signal<Timed<GameSnapshot> | undefined>();
  readonly presence = signal<Timed<Record<Side, Presence>> | undefined>();
  /** The token of the seat played here, which the server may not have accepted yet. */
  readonly token = signal<string | undefined>();
  /** The side played here. A spectator has none. */
  readonly side = signal<Side | undefined>();
  /** What is stored of the seat played here. */
  readonly seat: ReadonlySignal<Seat | undefined> = computed(() => this.#findSeat());
  /** What went wrong last, in words. */
  readonly trouble = signal<string | undefined>();
  /** Whether the server has said that it cannot store moves, and so has stopped the clocks. */
  readonly paused = signal(false);
  /** The `performance.now()` since which the clocks cannot be followed, during an outage. */
  readonly outageSince = signal<number | undefined>();
  /** The stored moves, and then the unsent one. */
  readonly game: ReadonlySignal<Game | undefined> = computed(() => this.#replay());
  /** The latest event that was seen before this page opened. */
  seenBefore: number | undefined;
  #wrongToken: string | undefined;
  #joinsInFlight = 0;

  /** `linked` is a token that came in the address. */
  constructor(id: string, linked: string | undefined) {
    this.id = id;
    this.connection = new Connection(
      id,
      (push) => batch(() => this.#hear(push)),
      () => this.#sit(),
      () => this.seat.peek() && void deliver(this.#key()),
    );
    this.#take(linked ?? getSeat(id)?.token);
    this.seenBefore = this.seat.peek()?.game?.seq;
  }

  start(): void {
    this.connection.start();
    this.#rejoin();
    setInterval(() => this.#rejoin(), REJOIN_MS);
    // A seat may come at any time: by a join in this tab or in another, or from the cookie.
    seats.all.subscribe((all) => {
      const token = all.get(this.id)?.token;
      if (this.token.peek() || !token || token === this.#wrongToken) return;
      if (!this.#wrongToken) this.trouble.value = undefined;
      this.#take(token);
      this.#sit();
    });
    effect(() => {
      const isOut = this.connection.state.value === "lost" || this.paused.value;
      this.outageSince.value = isOut ? (this.outageSince.peek() ?? performance.now()) : undefined;
    });
    this.connection.state.subscribe((state) => state === "lost" && this.#showStored());
  }

  /** Whether a request to join has had no answer yet. */
  isJoining(): boolean {
    return !this.token.value && pendingJoins.all.value.has(this.id);
  }

  async join(): Promise<void> {
    this.#joinsInFlight += 1;
    const joined = await join(this.id);
    this.#joinsInFlight -= 1;
    if (joined instanceof ApiError && !this.token.peek()) this.trouble.value = joined.message;
  }

  /** Whether the server allows it to the seat played here. */
  may(permission: Permission): boolean {
    const side = this.side.value;
    return side !== undefined && this.view.value?.allowed[side].includes(permission) === true;
  }

  /** Whether an action of this type, or about this kind of offer, is on its way. */
  isSending(what: string): boolean {
    const queue = this.seat.value?.queue ?? [];
    return queue.some((action) => ("kind" in action ? action.kind : action.type) === what);
  }

  play(route: Route): void {
    const latest = this.#latest();
    if (!latest || this.seat.peek()?.unsent) return;
    const unsent = { ply: latest.moves.length, move: route.full, seq: latest.seq };
    changeSeat(this.#key(), () => ({ unsent, updated: Date.now() }));
    this.trouble.value = undefined;
    this.#sendMove();
  }

  act(action: QueuedAction): void {
    this.trouble.value = undefined;
    // The action goes by a request of its own, and its effect is heard on the socket.
    void enqueue(this.#key(), action).then(() => this.connection.check());
  }

  /** A phrase is not kept for later, when it would be out of place. */
  say(phrase: Phrase): void {
    this.connection.send({ type: "say", phrase });
  }

  #rejoin(): void {
    // Once the game has begun, the answer to the request in flight has probably been lost.
    const most = this.view.peek()?.status === "playing" ? 2 : 1;
    if (this.isJoining() && this.#joinsInFlight < most) void this.join();
  }

  #findSeat(): Seat | undefined {
    const [all, token] = [seats.all.value, this.token.value];
    return seatKeysOf(this.id)
      .map((key) => all.get(key))
      .find((seat) => seat && seat.token === token);
  }

  /** Stores the seat again if it has gone from storage while this page was open. */
  #key(): string {
    const [side, token] = [this.side.peek(), this.token.peek()];
    return side && token ? saveSeat(this.id, side, token) : this.id;
  }

  #take(token: string | undefined): void {
    batch(() => {
      this.token.value = token;
      this.side.value = this.seat.value?.side;
    });
  }

  #sit(): void {
    const token = this.token.peek();
    if (token) this.connection.send({ type: "seat", token });
  }

  #sendMove(): void {
    const unsent = this.seat.peek()?.unsent;
    if (unsent) this.connection.send({ type: "move", ...unsent });
  }

  #hear(push: Push): void {
    const view = this.view.peek();
    switch (push.type) {
      case "game":
        return this.#show(push.game);
      case "move":
        if (push.seq !== (view?.seq ?? 0) + 1 || !view) return this.connection.restart();
        return this.#show({
          ...view,
          seq: push.seq,
          moves: [...view.moves, push.move],
          times: push.times,
          allowed: push.allowed ?? view.allowed,
        });
      case "seat":
        return this.#seated(push.side);
      case "presence":
        this.presence.value = { white: push.white, black: push.black, at: performance.now() };
        return undefined;
      case "error":
        return this.#refused(push.request, push.error.code);
      case "pong":
        this.paused.value = push.paused === true;
        return undefined;
    }
  }

  #seated(side: Side): void {
    const [view, token] = [this.view.peek(), this.token.peek()];
    // Only at first: a later reconnection must not bring back a game that another tab deleted.
    if (token && !this.side.peek()) saveSeat(this.id, side, token);
    this.side.value = side;
    if (view) saveLastSeen(view, true);
    this.#sendMove();
    if (this.seat.peek()?.queue?.length) void deliver(this.#key());
  }

  #show(view: GameSnapshot): void {
    const before = this.view.peek();
    // Trouble from before the game was known is about the seat, and still holds.
    if (before && view.moves.length > before.moves.length) this.trouble.value = undefined;
    if (view.seq !== before?.seq) this.paused.value = false;
    this.seenBefore ??= view.seq;
    this.view.value = { ...view, at: performance.now() };
    saveLastSeen(view, true);
  }

  #showStored(): void {
    const seat = this.seat.peek();
    const view = seat && !this.view.peek() && storedSnapshot(this.id, seat);
    if (view) this.view.value = { ...view, at: performance.now() };
  }

  #refused(request: string | null, code: string): void {
    // The seat is being taken again, and the move will follow it.
    if (code === "no_token") return;
    if (code === "unavailable") {
      this.paused.value = true;
      if (request === "move") setTimeout(() => this.#sendMove(), RESEND_MS);
      if (request === "seat") setTimeout(() => this.#sit(), RESEND_MS);
      return;
    }
    this.trouble.value = describeError(code);
    if (request === "move") {
      changeSeat(this.#key(), () => ({ unsent: undefined }));
    } else if (request === "seat") {
      const own = getSeat(this.id)?.token;
      this.#wrongToken = this.token.peek();
      this.#take(own === this.#wrongToken ? undefined : own);
      this.#sit();
    }
  }

  /** Storage is ahead of the socket when a move was acknowledged to a request or another tab. */
  #latest(): { seq: number; moves: string[] } | undefined {
    const [view, stored] = [this.view.value, this.seat.value?.game];
    return view && stored && stored.seq > view.seq ? stored : view;
  }

  #replay(): Game | undefined {
    const [view, moves] = [this.view.value, this.#latest()?.moves];
    if (!view || !moves) return undefined;
    const line = { variant: view.variant, fen: view.start, moves };
    return replayWithUnsent(line, this.seat.value?.unsent);
  }
}

/** What each screen of a known game is handed. */
export interface Scene {
  table: Table;
  view: Timed<GameSnapshot>;
  game: Game;
}
