// Finds or creates the game that the play page's URL refers to.
import { BadAddress, queryChoice, queryOpening, queryStart } from "../../model/links/query";
import { queryClock, queryThink } from "../../model/links/time";
import {
  BALLOTS,
  clockField,
  colorOf,
  setup,
  SIDE_CHOICES,
  LEVELS,
  TOP_LEVEL,
} from "../../model/player/setup";
import { formatClock, timeControl } from "../../model/player/timeControl";
import { t } from "../../base/i18n";
import { drawBallot, takesBallot } from "../../model/openings/ballots";
import { COLORS, readPosition } from "../../model/rules";
import { readDraft } from "./draft";
import { gameInProgress, type LocalGame, localGames } from "../../model/player/games";

export interface GameAtAddress {
  id: string;
  game: LocalGame;
  warning?: string | undefined;
  /** Whether the side or the opening was chosen at random just now. */
  randomized?: boolean;
}

/** The parameters that describe a new game. */
const CHOICES = ["variant", "fen", "mode", "side", "level", "clock", "think", "ballot", "opening"];

function random(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

/** An empty query resumes the last game, or starts one as last set up. Throws `BadAddress`. */
export function gameInQuery(query: URLSearchParams): GameAtAddress {
  const hasChoices = CHOICES.some((name) => query.has(name));
  const id = query.get("game") ?? (hasChoices ? undefined : gameInProgress());
  if (id === undefined) return newGame(hasChoices ? query : rememberedQuery());
  const game = localGames.get(id) ?? readDraft(id);
  if (game) return { id, game };
  // The address of a draft keeps its choices, so in another tab it starts a game of the same kind.
  if (hasChoices) return newGame(query);
  throw new BadAddress(t("game-not-here"));
}

function rememberedQuery(): URLSearchParams {
  const { variant, side, think } = setup.value;
  const mode = setup.value.mode === "device" ? "device" : "computer";
  const ballot = takesBallot(variant, undefined) ? setup.value.ballot : "none";
  return new URLSearchParams({
    mode,
    variant,
    side,
    clock: setup.value[clockField(mode)],
    think: String(think),
    ballot,
  });
}

function newGame(query: URLSearchParams): GameAtAddress {
  const { variant, fen, warning } = queryStart(query);
  const side = queryChoice(query, "side", [...COLORS, ...SIDE_CHOICES]) ?? "first";
  const level = Number(queryChoice(query, "level", LEVELS) ?? setup.value.level);
  const control = timeControl(queryClock(query) ?? "none");
  const think = queryThink(query);
  const opening = queryOpening(query, variant);
  const moves =
    opening?.routes.map(({ full }) => full) ??
    drawBallot(queryChoice(query, "ballot", BALLOTS) ?? "none");
  if (!opening && moves.length > 0 && !takesBallot(variant, fen))
    throw new BadAddress(t("ballot-english-only"));
  const randomized = moves.length > 0 || side === "random";
  const now = Date.now();
  const game: LocalGame = { variant, fen, moves, started: now, updated: now };
  if (moves.length > 0) game.ballot = moves.length;
  if (opening) game.chosen = true;
  // Ballot moves earn no increment, so record exactly the increment as spent on each.
  if (control)
    game.clock = { ...control, spent: moves.map(() => control.increment * 1000), thinking: 0 };
  if (queryChoice(query, "mode", ["computer", "device"]) !== "device") {
    const { turn } = opening?.position ?? readPosition(variant, fen);
    const color = side === "white" || side === "black" ? side : colorOf(side, turn);
    game.computer = { side: color, level, seed: random() };
    if (level === TOP_LEVEL && typeof think === "number") game.computer.think = think;
    game.aided = false;
  }
  return { id: now.toString(36) + random().toString(36), game, warning, randomized };
}

/** The query that starts the same kind of game again. */
export function playAgainQuery({
  variant,
  fen,
  computer,
  clock,
  ballot,
  chosen,
  moves,
}: LocalGame): Record<string, string> {
  const start = {
    variant,
    ...(fen !== readPosition(variant).fen && { fen }),
    ...(ballot &&
      (chosen ? { opening: moves.slice(0, ballot).join(" ") } : { ballot: String(ballot) })),
    ...(clock && { clock: formatClock(clock) }),
  };
  if (!computer) return { ...start, mode: "device" };
  const { side, level, think } = computer;
  return { ...start, side, level: String(level), ...(think && { think: String(think) }) };
}
