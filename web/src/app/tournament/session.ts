// The page's copy of a tournament, kept up to date over one socket, and the requests that change it.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { ApiError } from "../../model/server/api";
import { Connection } from "../../model/server/connection";
import type {
  BoardView,
  Push,
  TournamentAction,
  TournamentPush,
  TournamentRequest,
  TournamentView,
} from "../../model/server/protocol";
import { getTournament, postTournamentAction, startRound } from "../../model/tournaments/api";
import { places, type StoredPlace } from "../../model/tournaments/places";
import { applyChanges } from "./changes";
import { describeRefusal } from "./words";

type Message = TournamentPush | Extract<Push, { type: "pong" | "error" }>;

/** A board, with the `performance.now()` at which it was received. */
export type LiveBoard = BoardView & { at: number };

export class TournamentSession {
  readonly id: string;
  readonly connection: Connection<Message, TournamentRequest>;
  readonly view = signal<TournamentView | undefined>();
  readonly place: ReadonlySignal<StoredPlace | undefined> = computed(() =>
    places.all.value.get(this.id),
  );
  /** The watched boards, by their games' ids. */
  readonly boards = signal<ReadonlyMap<string, LiveBoard>>(new Map());
  /** Why the latest request failed. */
  readonly failure = signal<string | undefined>();
  readonly busy = signal(false);
  /** The server's time, less `performance.now()`. */
  #clockOffset = performance.timeOrigin;
  #watched: string[] = [];

  constructor(id: string) {
    this.id = id;
    this.connection = new Connection<Message, TournamentRequest>({
      path: `/tournaments/${id}`,
      fetch: async (timeoutMs) => {
        const tournament = await getTournament(id, timeoutMs);
        const now = performance.now() + this.#clockOffset;
        return tournament instanceof ApiError
          ? tournament
          : { type: "tournament", now, tournament };
      },
      onPush: (message) => batch(() => this.#receive(message)),
      onOpen: () => this.watch(this.#watched),
    });
  }

  /** A time by the server's clock, as a value of `performance.now()`. */
  localTime(time: number | null): number | undefined {
    return time === null ? undefined : time - this.#clockOffset;
  }

  watch(games: string[]): void {
    this.#watched = games;
    this.connection.send({ type: "watch", games });
  }

  /** Acts as the organiser if this device is that, and otherwise as its player. */
  act(action: TournamentAction): Promise<boolean> {
    const { organiser, player } = this.place.peek() ?? {};
    return this.send(() => postTournamentAction(this.id, organiser ?? player?.token ?? "", action));
  }

  startRound(round: number): Promise<boolean> {
    return this.send(() => startRound(this.id, this.place.peek()?.organiser ?? "", round));
  }

  /**
   * Runs one request at a time, and returns whether it succeeded. Its result is taken from the
   * socket, since a response could arrive after newer changes and undo them.
   */
  async send(request: () => Promise<unknown>): Promise<boolean> {
    if (this.busy.peek()) return false;
    batch(() => {
      this.busy.value = true;
      this.failure.value = undefined;
    });
    const answer = await request();
    batch(() => {
      this.busy.value = false;
      this.failure.value = answer instanceof ApiError ? describeRefusal(answer) : undefined;
    });
    this.connection.check();
    return !(answer instanceof ApiError);
  }

  #receive(message: Message): void {
    const view = this.view.peek();
    if (message.type === "tournament") {
      this.#clockOffset = message.now - performance.now();
      this.view.value = message.tournament;
    } else if (message.type === "changes" && view) {
      this.view.value = applyChanges(view, message);
    } else if (message.type === "board") {
      const board = { ...message.board, at: performance.now() };
      this.boards.value = new Map(this.boards.peek()).set(board.game, board);
    }
  }
}

/** The props of every part that is shown once the tournament has loaded. */
export interface TournamentProps {
  session: TournamentSession;
  view: TournamentView;
}
