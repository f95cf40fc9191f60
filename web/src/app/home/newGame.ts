// What the stored choices mean for the next game.
import { t } from "../../base/i18n";
import { takesBallot } from "../../model/openings/ballots";
import { clockField, type Setup, TOP_LEVEL } from "../../model/player/setup";
import { opponentTitle } from "../../widgets/opponents/words";
import type { LinkedStart } from "./address";

/** The choices that apply, and the position to start from if it is not the usual one. */
export interface NewGame extends Omit<Setup, "computerClock">, Partial<LinkedStart> {}

export function newGameOf(chosen: Setup, start: LinkedStart | undefined): NewGame {
  const fen = start?.fen;
  const { mode, variant, level } = chosen;
  // Matchmaking uses only the usual starting position, and offers no choice of side.
  const anyone = mode === "online" && !fen && chosen.anyone;
  const days = mode === "online" ? chosen.days : 0;
  return {
    ...chosen,
    ...start,
    anyone,
    side: mode === "device" ? "first" : anyone ? "random" : chosen.side,
    clock: days ? "none" : chosen[clockField(mode)],
    days,
    think: mode === "computer" && level === TOP_LEVEL ? chosen.think : "auto",
    ballot: !anyone && takesBallot(variant, fen) ? chosen.ballot : "none",
  };
}

/** The play page's query. */
export function queryOf(game: NewGame): Record<string, string> {
  const { mode, variant, fen, opening, side, level, clock, think, ballot } = game;
  return {
    mode,
    variant,
    ...(opening ? { opening: opening.moves.join(" ") } : fen && { fen }),
    ...(mode === "computer" && { side, level: String(level) }),
    ...(clock !== "none" && { clock }),
    ...(think !== "auto" && { think: String(think) }),
    ...(ballot !== "none" && { ballot }),
  };
}

export function describeOpponent({ mode, level, anyone }: NewGame): string {
  if (mode === "computer") return opponentTitle(level);
  return t(mode === "device" ? "home-with-device" : `home-with-${anyone ? "anyone" : "friend"}`);
}

export function describeTerms(game: NewGame): string {
  const { mode, variant, side, clock, days, think, ballot } = game;
  const terms = [
    t(`variant-${variant}-full`),
    mode !== "device" && t(`home-side-${side}`),
    clock !== "none" && clock,
    days > 0 && t("online-days", { count: days }),
    think !== "auto" && t("think-seconds", { seconds: think }),
    ballot !== "none" && t("home-ballot"),
  ];
  return terms.filter(Boolean).join(" · ");
}

export function startLabel({ mode, anyone }: NewGame): string {
  return t(anyone ? "online-anyone" : `start-${mode}`);
}
