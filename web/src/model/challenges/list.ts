// The open challenges of other players, and accepting one.
import { useEffect, useState } from "preact/hooks";
import { language, t } from "../../base/i18n";
import { rememberLanguage } from "../../base/i18n/preference";
import { deleteGame } from "../online/outbox";
import { getSeat, seatPath, seats } from "../online/seats";
import { join } from "../online/start";
import { oneAtATime } from "../online/watch";
import { ApiError, getGame, request } from "../server/api";
import type { Challenges } from "../server/protocol";

const POLL_MS = 2000;

/** The latest list, without this device's own challenges, or why it cannot be had. */
export function useChallenges(): Challenges | ApiError | undefined {
  const [list, setList] = useState<Challenges | ApiError>();
  useEffect(() => {
    const poll = oneAtATime(async () => {
      const answer = document.hidden || (await request<Challenges>("/challenges"));
      if (answer !== true) setList(answer);
    });
    poll();
    const timer = setInterval(poll, POLL_MS);
    return () => clearInterval(timer);
  }, []);
  if (!list || list instanceof ApiError) return list;
  return { ...list, challenges: list.challenges.filter(({ id }) => !getSeat(id)) };
}

/** Goes to the game, or returns why not. */
export async function acceptChallenge(id: string): Promise<string | undefined> {
  const joined = await join(id, `/challenges/${id}`);
  if (joined instanceof ApiError) return joined.isTransient ? joined.message : t("challenge-gone");
  await withdrawOwnChallenges();
  rememberLanguage(language());
  location.assign(seatPath(id, joined.token));
  return undefined;
}

/** Otherwise a second live game could begin while the player is in this one. */
async function withdrawOwnChallenges(): Promise<void> {
  for (const [key, { game }] of seats.all.peek()) {
    if (!game?.paired || game.status !== "waiting" || game.details?.days) continue;
    const view = await getGame(key);
    if (view instanceof ApiError || view.moves.length < 2) await deleteGame(key);
  }
}
