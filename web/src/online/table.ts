// An online game as this page knows it: what the server has said, and the move on its way there.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Game, replay, type Route } from "../rules";
import { describeError, post, Refused } from "./api";
import { Connection } from "./connection";
import type { Action, GameView, Presence, Push, Side } from "./protocol";
import { joining, keepSeat, rememberGame, seatIn, seats, type Unsent } from "./seats";
import { join } from "./start";

const RESEND_MS = 700;

/** Something that was true at a moment of `performance.now()`. */
type Timed<T> = T & { at: number };

export class Table {
  readonly id: string;
  readonly connection: Connection;
  readonly view = signal<Timed<GameView> | undefined>();
  readonly presence = signal<Timed<Record<Side, Presence>> | undefined>();
  /** The side played here. A spectator has none. */
  readonly side = signal<Side | undefined>();
  readonly unsent = signal<Unsent | undefined>();
  /** What went wrong last, in words. */
  readonly trouble = signal<string | undefined>();
  /** The stored moves, and then the unsent one. */
  readonly game: ReadonlySignal<Game | undefined> = computed(() => this.#replay());
  #token: string | undefined;
  #wrongToken: string | undefined;

  /** `linked` is a token that came in the address. */
  constructor(id: string, linked: string | undefined) {
    this.id = id;
    this.connection = new Connection(
      id,
      (push) => batch(() => this.#hear(push)),
      () => this.#sit(),
      () => void this.#postMove(),
    );
    this.#take(linked ?? seatIn(id)?.token);
  }

  get token(): string | undefined {
    return this.#token;
  }

  start(): void {
    this.connection.start();
    if (!this.#token && joining.all.peek().has(this.id)) void this.join();
    // A seat may come at any time, by a join in this tab or in another.
    seats.all.subscribe((all) => {
      const token = all.get(this.id)?.token;
      if (this.#token || !token || token === this.#wrongToken) return;
      this.#take(token);
      this.#sit();
    });
  }

  async join(): Promise<void> {
    this.trouble.value = undefined;
    const joined = await join(this.id);
    if (joined instanceof Refused) this.trouble.value = joined.message;
  }

  play(route: Route): void {
    const view = this.view.peek();
    if (!view || this.unsent.peek()) return;
    this.#setUnsent({ ply: view.moves.length, move: route.full, seq: view.seq });
    this.trouble.value = undefined;
    this.#sendMove();
  }

  act(action: Action): void {
    this.trouble.value = undefined;
    this.connection.send(action);
  }

  #take(token: string | undefined): void {
    this.#token = token;
    const seat = seatIn(this.id);
    const own = seat?.token === token ? seat : undefined;
    this.side.value = own?.side;
    this.unsent.value = own?.unsent;
  }

  #sit(): void {
    if (this.#token) this.connection.send({ type: "seat", token: this.#token });
  }

  #sendMove(): void {
    const unsent = this.unsent.peek();
    if (unsent) this.connection.send({ type: "move", ...unsent });
  }

  async #postMove(): Promise<void> {
    const unsent = this.unsent.peek();
    if (!unsent) return;
    const headers = { Authorization: `Bearer ${this.#token}` };
    const game = await post<GameView>(`/games/${this.id}/moves`, unsent, headers);
    // A socket or a probe may have answered first.
    if (this.unsent.peek() !== unsent) return;
    if (!(game instanceof Refused)) batch(() => this.#show(game));
    else if (!game.passing) this.#refused("move", game.code);
  }

  #setUnsent(unsent: Unsent | undefined): void {
    this.unsent.value = unsent;
    const seat = seatIn(this.id);
    if (seat && seat.token === this.#token) seats.set(this.id, { ...seat, unsent });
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
        });
      case "seat":
        this.side.value = push.side;
        if (this.#token) keepSeat(this.id, push.side, this.#token);
        if (view) rememberGame(view);
        return this.#sendMove();
      case "presence":
        this.presence.value = { white: push.white, black: push.black, at: performance.now() };
        return undefined;
      case "error":
        return this.#refused(push.request, push.error.code);
      case "pong":
        return undefined;
    }
  }

  #show(view: GameView): void {
    const unsent = this.unsent.peek();
    if (unsent && (unsent.ply !== view.moves.length || view.reason)) this.#setUnsent(undefined);
    // Trouble from before the game was known is about the seat, and still holds.
    if (view.moves.length > (this.view.peek()?.moves.length ?? Infinity)) {
      this.trouble.value = undefined;
    }
    this.view.value = { ...view, at: performance.now() };
    rememberGame(view);
  }

  #refused(request: string | null, code: string): void {
    // The seat is being taken again, and the move will follow it.
    if (code === "no_token") return;
    this.trouble.value = describeError(code);
    if (code === "unavailable") {
      if (request === "move") setTimeout(() => this.#sendMove(), RESEND_MS);
      if (request === "seat") setTimeout(() => this.#sit(), RESEND_MS);
    } else if (request === "move") {
      this.#setUnsent(undefined);
    } else if (request === "seat") {
      const own = seatIn(this.id)?.token;
      this.#wrongToken = this.#token;
      this.#take(own === this.#token ? undefined : own);
      this.#sit();
    }
  }

  #replay(): Game | undefined {
    const [view, unsent] = [this.view.value, this.unsent.value];
    if (!view) return undefined;
    const line = { variant: view.variant, fen: view.start, moves: view.moves };
    const game = replay(line);
    // After a takeback that this device missed, its unsent move may no longer be legal.
    const fits = unsent && game.position.routes.some((route) => route.full === unsent.move);
    return fits ? replay({ ...line, moves: [...view.moves, unsent.move] }) : game;
  }
}

/** What each screen of a known game is handed. */
export interface Scene {
  table: Table;
  view: Timed<GameView>;
  game: Game;
}
