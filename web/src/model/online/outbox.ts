// Sends what is stored with a seat and not yet acknowledged: a move, actions, or its deletion.
// Any page may do so, and two may at once, because each request is safe to repeat.
import { opponent } from "../rules";
import { postAction, getGame, ApiError } from "../server/api";
import { syncCookie } from "./cookie";
import { saveLastSeen } from "./lastSeen";
import type { Action, GameView, Side } from "../server/protocol";
import { changeSeat, gameIdOf, type QueuedAction, type Seat, getSeat, seats } from "./seats";

/** The latest delivery for each seat. Deliveries are chained, so that actions stay in order. */
const deliveries = new Map<string, Promise<void>>();

/**
 * Seats whose game this server does not have. Their unsent data is kept, in case the host restores
 * the game from a backup.
 */
const missingGames = new Set<string>();

export function hasUnsent({ unsent, queue, deleted }: Seat): boolean {
  return Boolean(unsent ?? deleted ?? queue?.length);
}

export function enqueue(key: string, action: QueuedAction): Promise<void> {
  changeSeat(key, ({ queue = [], unsent }) => ({
    // An unsent move would be sent first, and could start the game that is being aborted.
    unsent: action.type === "abort" ? undefined : unsent,
    queue: [...without(queue, action), action],
    updated: Date.now(),
  }));
  return deliver(key);
}

/** Ends the game, so that the opponent is not left waiting, and then deletes the seat. */
export function deleteGame(key: string): Promise<void> {
  changeSeat(key, () => ({ deleted: true, unsent: undefined, queue: undefined }));
  return deliver(key);
}

/** Sends until the outbox is empty or a request fails. The rest stays stored for the next try. */
export function deliver(key: string): Promise<void> {
  const sendAll = async (): Promise<void> => {
    while (await sendNext(key));
  };
  const delivery = deliveries.get(key)?.then(sendAll, sendAll) ?? sendAll();
  deliveries.set(key, delivery);
  return delivery;
}

function without(queue: QueuedAction[], action: QueuedAction): QueuedAction[] {
  return queue.filter((queued) => JSON.stringify(queued) !== JSON.stringify(action));
}

/** Sends the next item. Returns whether it was resolved, so that another may follow. */
async function sendNext(key: string): Promise<boolean> {
  const seat = getSeat(key);
  if (!seat) return false;
  if (seat.deleted) return sendDeletion(key, seat);
  if (missingGames.has(key)) return false;
  if (seat.unsent) return sendMove(key, seat, { type: "move", ...seat.unsent });
  const action = seat.queue?.[0];
  return action !== undefined && sendAction(key, seat, action);
}

function mustRetry(key: string, answer: GameView | ApiError): boolean {
  if (!(answer instanceof ApiError)) return false;
  if (answer.code === "no_such_game") missingGames.add(key);
  return answer.isTransient || missingGames.has(key);
}

async function sendMove(key: string, seat: Seat, move: Action): Promise<boolean> {
  const answer = await postAction(gameIdOf(key), seat.token, move);
  if (mustRetry(key, answer)) return false;
  if (!(answer instanceof ApiError)) saveLastSeen(answer);
  // The socket may have confirmed the move meanwhile, and the next move may be waiting already.
  changeSeat(key, ({ unsent, dropped }) =>
    unsent && unsent.seq === seat.unsent?.seq
      ? { unsent: undefined, dropped: answer instanceof ApiError ? "move" : dropped }
      : {},
  );
  return true;
}

async function sendAction(
  key: string,
  { token, side }: Seat,
  action: QueuedAction,
): Promise<boolean> {
  const answer = await postAction(gameIdOf(key), token, action);
  if (mustRetry(key, answer)) return false;
  // The error may be for a duplicate whose first response was lost, so check the game's state.
  const view = answer instanceof ApiError ? await getGame(gameIdOf(key)) : answer;
  if (view instanceof ApiError && view.isTransient) return false;
  if (!(view instanceof ApiError)) saveLastSeen(view);
  const isDone = view === answer || (!(view instanceof ApiError) && tookEffect(action, view, side));
  changeSeat(key, ({ queue = [], dropped }) => ({
    queue: without(queue, action),
    dropped: isDone || action.type === "decline" ? dropped : action.type,
    updated: Date.now(),
  }));
  return true;
}

function tookEffect(
  action: QueuedAction,
  { status, reason, answer }: GameView,
  side: Side,
): boolean {
  if ("kind" in action) {
    if (answer?.kind !== action.kind || answer.seq <= action.seq) return false;
    return action.type === "offer" ? answer.side === side || answer.accepted : answer.accepted;
  }
  if (action.type === "resign") return reason === "resignation" && status === opponent(side);
  return action.type === "claim" ? status === side : status === "aborted";
}

async function sendDeletion(key: string, { token, side }: Seat): Promise<boolean> {
  let view = await getGame(gameIdOf(key));
  const action = view instanceof ApiError ? undefined : actionOnLeaving(view, side);
  if (action) view = await postAction(gameIdOf(key), token, action);
  if (!(view instanceof ApiError)) saveLastSeen(view);
  // `not_allowed` means that the opponent has just moved. The next try resigns instead.
  else if (view.isTransient || view.code === "not_allowed") return false;
  if (await syncCookie()) seats.remove(key);
  return false;
}

function actionOnLeaving({ allowed, offers }: GameView, side: Side): Action | undefined {
  if (allowed[side].includes("abort")) return { type: "abort" };
  if (allowed[side].includes("resign")) return { type: "resign" };
  return offers[0] && { type: "decline", kind: offers[0].kind };
}
