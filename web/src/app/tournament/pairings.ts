// Reading a tournament's pairings.
import { type Color, layoutOf, opponent } from "../../model/rules";
import type { PairingView, Standing, TournamentView } from "../../model/server/protocol";

/** The side that moves first is listed first. */
export function sidesOf({ variant }: TournamentView): [Color, Color] {
  const first = layoutOf(variant).firstMover;
  return [first, opponent(first)];
}

export function sideOf(pairing: PairingView, player: number | undefined): Color | undefined {
  return pairing.white === player ? "white" : pairing.black === player ? "black" : undefined;
}

/** `undefined` while the game is being played. A bye stands for a whole pairing. */
export function pointsOf(
  { double }: TournamentView,
  { result, black }: PairingView,
  side: Color,
): number | undefined {
  if (result === null) return undefined;
  return result === "draw" ? 0.5 : Number(result === side) * (black === null && double ? 2 : 1);
}

export function playersByNumber({ standings }: TournamentView): Map<number | null, Standing> {
  return new Map(standings.map((row) => [row.player, row]));
}

/** The player's latest pairing in the present round. */
export function latestPairing(
  { rounds }: TournamentView,
  player: number | undefined,
): PairingView | undefined {
  return rounds.at(-1)?.findLast((pairing) => sideOf(pairing, player));
}

/** Each player's latest game, unless their opponent has started another since. */
export function currentGames({ rounds }: TournamentView): PairingView[] {
  const shown = new Set<number | null>();
  const latest = (rounds.at(-1) ?? []).toReversed().filter(({ game, white, black }) => {
    const isLatest = game !== null && !shown.has(white) && !shown.has(black);
    if (game !== null) shown.add(white).add(black);
    return isLatest;
  });
  return latest.toReversed();
}
