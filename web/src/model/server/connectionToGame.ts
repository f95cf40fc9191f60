import { ApiError, getGame } from "./api";
import { Connection, type Subject } from "./connection";
import type { Action, Push, SocketRequest } from "./protocol";

export type GameConnection = Connection<Push, Action | SocketRequest>;

export function connectToGame(
  id: string,
  handlers: Omit<Subject<Push>, "path" | "fetch">,
): GameConnection {
  const fetch = async (timeoutMs: number | undefined): Promise<Push | ApiError> => {
    const game = await getGame(id, timeoutMs);
    return game instanceof ApiError ? game : { type: "game", game };
  };
  return new Connection({ path: `/games/${id}`, fetch, ...handlers });
}
