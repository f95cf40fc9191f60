// A draft is a game in which no person has acted yet. It is not in the device's game list, but is
// stored for its tab, so that a reload keeps the random side, ballot and computer's first move.
import { readTabValue, writeTabValue } from "../../base/storage/tab";
import { LocalGame, replayLocalGame } from "../../model/player/games";

export function isDraft(saved: LocalGame): boolean {
  const played = replayLocalGame(saved)?.routes.slice(saved.ballot ?? 0) ?? [];
  const byPerson = played.some(({ color }) => !saved.computer || color === saved.computer.side);
  return !byPerson && !saved.declared;
}

export function readDraft(id: string): LocalGame | undefined {
  return readTabValue(`game.${id}`, LocalGame);
}

export function writeDraft(id: string, game: LocalGame | undefined): void {
  writeTabValue(`game.${id}`, game);
}
