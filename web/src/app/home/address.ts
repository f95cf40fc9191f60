// Reads the choices for a new game from the home page's URL.
import { isPlayAddress } from "../../base/address/playInPlace";
import { queryChoice, queryOpening, queryStart } from "../../model/links/query";
import { queryClock, queryThink } from "../../model/links/time";
import {
  BALLOTS,
  changeSetup,
  clockField,
  MODES,
  setup,
  SIDE_CHOICES,
  LEVELS,
} from "../../model/player/setup";
import { type Game, VARIANTS } from "../../model/rules";

const FIELDS = ["mode", "variant", "side", "level", "clock", "think", "ballot"] as const;

/** Applies the parameters that have the names of the form's fields. Throws `BadAddress`. */
function applyChoices(fields: URLSearchParams): void {
  if (!FIELDS.some((name) => fields.has(name))) return;
  const now = setup.value;
  const mode = queryChoice(fields, "mode", MODES) ?? now.mode;
  changeSetup({
    mode,
    variant: queryChoice(fields, "variant", VARIANTS) ?? now.variant,
    side: SIDE_CHOICES.find((side) => side === fields.get("side")) ?? now.side,
    level: Number(queryChoice(fields, "level", LEVELS) ?? now.level),
    [clockField(mode)]: queryClock(fields) ?? now[clockField(mode)],
    days: queryClock(fields) ? 0 : now.days,
    think: queryThink(fields) ?? now.think,
    ballot: queryChoice(fields, "ballot", BALLOTS) ?? now.ballot,
  });
}

/** A position to start from. */
export interface LinkedStart {
  fen: string;
  /** The moves that lead to it, if it is an opening. */
  opening?: Game | undefined;
}

/** Applies a link's choices, and returns its position if it has one. Throws `BadAddress`. */
export function applyLink(query: URLSearchParams): LinkedStart | undefined {
  const { variant, fen } = queryStart(query);
  const opening = queryOpening(query, variant);
  applyChoices(query);
  if (!opening && !query.has("fen")) return undefined;
  changeSetup({ variant });
  return { fen: opening?.position.fen ?? fen, opening };
}

/** Removes from the URL the choices changed since it was opened, or a reload would undo them. */
export function dropChangedChoices(link: URLSearchParams, hasPosition: boolean): void {
  if (isPlayAddress()) return;
  const query = new URLSearchParams(link);
  for (const name of FIELDS) {
    const chosen = setup.value[name === "clock" ? clockField(setup.value.mode) : name];
    if (link.get(name)?.replace(" ", "+") !== String(chosen)) query.delete(name);
  }
  if (!hasPosition) for (const name of ["fen", "opening"]) query.delete(name);
  if (String(query) === String(new URLSearchParams(location.search))) return;
  const url = new URL(location.href);
  url.search = String(query);
  history.replaceState(null, "", url);
}
