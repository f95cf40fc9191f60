// The requests for tournaments. Each that changes something is safe to repeat.
import { ApiError, bearer, postWithRetries, randomKey, request } from "../server/api";
import type {
  Entered,
  NewTournament,
  Place,
  Token,
  TournamentAction,
  TournamentCreated,
  TournamentView,
} from "../server/protocol";
import { changePlace, places, savePlace } from "./places";

const PDN_TIMEOUT_MS = 60_000;

export function getTournament(id: string, timeoutMs?: number): Promise<TournamentView | ApiError> {
  return request(`/tournaments/${id}`, {}, timeoutMs);
}

export function getPlace(id: string, token: string): Promise<Place | ApiError> {
  return request(`/tournaments/${id}/place`, { headers: bearer(token) });
}

export function getTournamentPdn(id: string): Promise<Blob | ApiError> {
  return request(`/tournaments/${id}/pdn`, {}, PDN_TIMEOUT_MS, (response) => response.blob());
}

export async function createTournament(
  settings: NewTournament,
  key: string,
): Promise<TournamentCreated | ApiError> {
  const created = await postWithRetries<TournamentCreated>("/tournaments", settings, {
    "Idempotency-Key": key,
  });
  if (!(created instanceof ApiError))
    savePlace(created.id, settings.name, { organiser: created.token });
  return created;
}

/** The request is stored first, so that the place survives a lost response and even a reload. */
export async function enter(
  { id, name: title }: TournamentView,
  name: string,
): Promise<Entered | ApiError> {
  const entering = places.all.peek().get(id)?.entering ?? { name, key: randomKey() };
  savePlace(id, title, { entering });
  const headers = { "Idempotency-Key": entering.key };
  const entered = await postWithRetries<Entered>(
    `/tournaments/${id}/players`,
    { name: entering.name },
    headers,
  );
  if (!(entered instanceof ApiError)) {
    savePlace(id, title, {
      player: { number: entered.player, token: entered.token },
      entering: undefined,
    });
  } else if (!entered.isTransient) changePlace(id, { entering: undefined });
  return entered;
}

export function startRound(
  id: string,
  token: string,
  round: number,
): Promise<TournamentView | ApiError> {
  return postWithRetries(`/tournaments/${id}/rounds`, { round }, bearer(token));
}

export function postTournamentAction(
  id: string,
  token: string,
  action: TournamentAction,
): Promise<TournamentView | ApiError> {
  return postWithRetries(`/tournaments/${id}/actions`, action, bearer(token));
}

export function replaceToken(id: string, token: string, player: number): Promise<Token | ApiError> {
  const headers = { ...bearer(token), "Idempotency-Key": randomKey() };
  return postWithRetries(`/tournaments/${id}/players/${player}/token`, {}, headers);
}
