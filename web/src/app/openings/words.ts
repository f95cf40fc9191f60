import { language, t } from "../../base/i18n";
import type { Hardness } from "../../model/openings/hardness";
import { type OpeningIndex, openingName, openingOf } from "../../model/openings/names";
import { isDue, type TrainedLine } from "../../model/repertoire/lines";
import type { Game } from "../../model/rules";

export interface Naming {
  title: string;
  /** The moves, or under moves that have no name of their own, the opening that they belong to. */
  note: string;
}

/** Names the opening that the first `plies` moves of `game` make. */
export function nameOpening(
  names: OpeningIndex,
  game: Game,
  plies: number = game.routes.length,
): Naming {
  const routes = game.routes.slice(0, plies);
  const moves = routes.map(({ text }) => text).join(" ");
  const name = openingName(openingOf(names, game, plies));
  return names.has(routes.at(-1)?.after)
    ? { title: name, note: moves }
    : { title: moves, note: name };
}

export function nameLine(names: OpeningIndex, { title, opening }: TrainedLine, game: Game): string {
  if (title) return title;
  if (opening) return nameOpening(names, game, opening).title;
  return openingName(openingOf(names, game, game.routes.length)) || t("openings-own-line");
}

export function describeHardness({ grade, weaker }: Hardness): string {
  return t(`openings-grade-${grade}`, { color: weaker ?? "" });
}

const MINUTE_MS = 60_000;

/** When a line comes back, as in "in 3 days". */
export function describeWait(due: number, now: number): string {
  const minutes = Math.max(1, Math.round((due - now) / MINUTE_MS));
  const hours = Math.round(minutes / 60);
  const format = new Intl.RelativeTimeFormat(language());
  if (minutes < 60) return format.format(minutes, "minute");
  return hours < 24 ? format.format(hours, "hour") : format.format(Math.round(hours / 24), "day");
}

export function describeDue(line: TrainedLine, now: number): string {
  if (!line.review) return t("openings-state-new");
  if (isDue(line, now)) return t("openings-state-due");
  return t("openings-state-later", { when: describeWait(line.review.due, now) });
}
