// The choices for a new game that the home page's address brings.
import { queryChoice, queryStart } from "../../model/links/query";
import {
  BALLOTS,
  changeSetup,
  CLOCKS,
  MODES,
  setup,
  SIDE_CHOICES,
  LEVELS,
} from "../../model/player/setup";
import { VARIANTS } from "../../model/rules";

const FIELDS = ["mode", "variant", "side", "level", "clock", "ballot"] as const;

/** Takes over the choices that are named as the form's fields are. Throws `BadAddress`. */
export function adoptChoices(fields: URLSearchParams): void {
  if (!FIELDS.some((name) => fields.has(name))) return;
  const now = setup.value;
  changeSetup({
    mode: queryChoice(fields, "mode", MODES) ?? now.mode,
    variant: queryChoice(fields, "variant", VARIANTS) ?? now.variant,
    side: SIDE_CHOICES.find((side) => side === fields.get("side")) ?? now.side,
    level: Number(queryChoice(fields, "level", LEVELS) ?? now.level),
    clock: queryChoice(fields, "clock", CLOCKS) ?? now.clock,
    ballot: queryChoice(fields, "ballot", BALLOTS) ?? now.ballot,
  });
}

/** A link may make choices, and bring a position. Gives the position's FEN. Throws `BadAddress`. */
export function followLink(query: URLSearchParams): string | undefined {
  const { variant, fen } = queryStart(query);
  adoptChoices(query);
  if (!query.has("fen")) return undefined;
  changeSetup({ variant });
  return fen;
}

/** Takes the choices that have since been changed out of the address, or a reload would undo them. */
export function dropChangedChoices(link: URLSearchParams, hasPosition: boolean): void {
  const query = new URLSearchParams(link);
  for (const name of FIELDS) {
    if (link.get(name)?.replace(" ", "+") !== String(setup.value[name])) query.delete(name);
  }
  if (!hasPosition) query.delete("fen");
  if (String(query) === String(new URLSearchParams(location.search))) return;
  const url = new URL(location.href);
  url.search = String(query);
  history.replaceState(null, "", url);
}
