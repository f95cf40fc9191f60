// Creating, pairing and joining games. Each function returns the reason if it fails.
import type { Setup } from "../player/setup";
import { timeControl } from "../player/timeControl";
import { opponent, readPosition, type Variant } from "../rules";
import { getGame, postWithRetries, randomKey, ApiError } from "../server/api";
import { saveLastSeen } from "./lastSeen";
import type { Join, Joined, NewGame, Pairing, Seated, TimeControl } from "../server/protocol";
import { gameIdOf, pendingJoins, saveSeat, nickname, seatPath, seats } from "./seats";

/** The rules and the time of an online game. */
export interface Terms {
  variant: Variant;
  clock: TimeControl | null;
  days: number | null;
}

/** With `days` above 0, the clock does not apply. */
export function termsOf({ variant, clock, days }: Pick<Setup, keyof Terms>): Terms {
  return { variant, clock: days ? null : (timeControl(clock) ?? null), days: days || null };
}

/**
 * The idempotency key. It is reused until a request succeeds, so that pressing the button again
 * cannot create a second game.
 */
let key: string | undefined;

async function requestSeat(path: string, request: NewGame | Pairing): Promise<string | undefined> {
  key ??= randomKey();
  const body = { ...request, name: nickname.value };
  const seated = await postWithRetries<Seated>(path, body, { "Idempotency-Key": key });
  if (seated instanceof ApiError) return seated.message;
  key = undefined;
  saveSeat(seated.id, seated.side, seated.token);
  location.assign(seatPath(seated.id, seated.token));
  return undefined;
}

/** Creates a game and goes to it. */
export function startOnline(setup: Setup, fen: string | undefined): Promise<string | undefined> {
  const { turn } = readPosition(setup.variant, fen);
  const side = ({ first: turn, second: opponent(turn), random: "random" } as const)[setup.side];
  return requestSeat("/games", { ...termsOf(setup), side, fen });
}

/** Goes to a game against whoever wants the same. */
export async function playAnyone({ variant, clock, days }: Terms): Promise<string | undefined> {
  // A device that is already waiting must not be paired with itself.
  for (const [seatKey, { game, token, deleted }] of seats.all.peek()) {
    if (deleted || !game?.paired || game.status !== "waiting" || game.variant !== variant) continue;
    const view = await getGame(gameIdOf(seatKey));
    if (view instanceof ApiError) continue;
    saveLastSeen(view);
    const sameClock =
      view.clock?.base === clock?.base && view.clock?.increment === clock?.increment;
    if (view.status === "waiting" && sameClock && view.days === days) {
      location.assign(seatPath(view.id, token));
      return undefined;
    }
  }
  return requestSeat("/pairings", { variant, clock, days });
}

/**
 * The idempotency key is stored first, so that the seat survives a lost response and even a reload.
 */
export async function join(
  id: string,
  path: string = `/games/${id}/join`,
): Promise<Joined | ApiError> {
  const key = pendingJoins.all.peek().get(id) ?? randomKey();
  pendingJoins.set(id, key);
  const body: Join = { name: nickname.value };
  const joined = await postWithRetries<Joined>(path, body, {
    "Idempotency-Key": key,
  });
  if (!(joined instanceof ApiError)) saveSeat(id, joined.side, joined.token);
  if (!(joined instanceof ApiError && joined.isTransient)) pendingJoins.remove(id);
  return joined;
}
