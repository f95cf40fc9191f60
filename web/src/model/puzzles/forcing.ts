import type { Route } from "../rules";

/**
 * How many plies of `routes` are forcing: the `played` plies, the reply, and the
 * unbroken run of captures and sacrifices after it. The player moves first, and a sacrifice of
 * theirs counts only while they are behind in material.
 */
export function forcingLength(routes: Route[], played: number): number {
  const takes = (ply: number): number => routes[ply]?.victims.length ?? 0;
  let materialLead = 0;
  for (let ply = 0; ply < routes.length; ply++) {
    const isPlayers = ply % 2 === 0;
    const sacrifices = takes(ply + 1) > 0 && (!isPlayers || materialLead < 0);
    if (ply > played && takes(ply) === 0 && !sacrifices) return ply;
    materialLead += isPlayers ? takes(ply) : -takes(ply);
  }
  return routes.length;
}
