// A game in which no person has done anything yet. It is not listed among the device's games, but
// its tab keeps it, so that a reload draws no other side, ballot or first move.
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
