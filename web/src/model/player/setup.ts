// The options for a new game: the choices on the home page, which are also the play page's query.
import * as v from "valibot";
import { HAS_SERVER } from "../../base/address/hasServer";
import { type Color, DEFAULT_VARIANT, IMPLIED_VARIANT, opponent, VARIANTS } from "../rules";
import { stored } from "../../base/storage";
import { THINK_LIMITS, timeControl } from "./timeControl";

type Mode = "computer" | "device" | "online";

export const MODES: Mode[] = HAS_SERVER ? ["computer", "device", "online"] : ["computer", "device"];

export const SIDE_CHOICES = ["first", "second", "random"] as const;

/** How many opening moves of an English game are drawn by lot. */
export const BALLOTS = ["none", "2", "3"] as const;

export type Ballot = (typeof BALLOTS)[number];

export const TOP_LEVEL = 10;

/** The levels as they appear in a query. */
export const LEVELS = Array.from({ length: TOP_LEVEL }, (_, index) => String(index + 1));

export const Level = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(TOP_LEVEL));

/** The seconds that the top level thinks about a move. */
export const Think = v.pipe(v.number(), v.minValue(THINK_LIMITS.min), v.maxValue(THINK_LIMITS.max));

export const MAX_DAYS = 14;

export const Days = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_DAYS));

export const Clock = v.pipe(
  v.string(),
  v.check((clock) => clock === "none" || timeControl(clock) !== undefined),
);

const Setup = v.object({
  mode: v.fallback(v.optional(v.picklist(MODES), "computer"), "computer"),
  variant: v.optional(v.picklist(VARIANTS), IMPLIED_VARIANT),
  side: v.optional(v.picklist(SIDE_CHOICES), "first"),
  level: v.optional(Level, 2),
  /** Between people. It is kept apart, so that one blitz game puts no clock on later practice. */
  clock: v.optional(Clock, "none"),
  /** Online: the days for each move, in place of the clock, or 0. */
  days: v.optional(Days, 0),
  computerClock: v.optional(Clock, "none"),
  think: v.optional(v.union([v.literal("auto"), Think]), "auto"),
  ballot: v.optional(v.picklist(BALLOTS), "none"),
  /** Online: against whoever wants the same game, rather than a friend. */
  anyone: v.optional(v.boolean(), false),
  tableTop: v.optional(v.boolean(), false),
});

export type Setup = v.InferOutput<typeof Setup>;

export const setup = stored<Setup>(
  "setup",
  Setup,
  {
    ...v.getDefaults(Setup),
    variant: DEFAULT_VARIANT,
  },
  [
    // Version 2 allows any clock, and adds `days`, `computerClock` and `think`, which have defaults.
    (choices) => choices,
  ],
);

export function changeSetup(change: Partial<Setup>): void {
  setup.update((now) => ({ ...now, ...change }));
}

/** The field that holds the clock of games in `mode`. */
export function clockField(mode: Mode): "clock" | "computerClock" {
  return mode === "computer" ? "computerClock" : "clock";
}

/** The colour that a choice of side means, when `first` is to move. */
export function colorOf(side: Setup["side"], first: Color): Color {
  const movesFirst = side === "random" ? Math.random() < 0.5 : side === "first";
  return movesFirst ? first : opponent(first);
}
