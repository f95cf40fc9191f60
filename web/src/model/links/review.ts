// The address of a review holds the whole game, so it can be reloaded and shared. The analysis
// board takes the same query.
import { BadAddress } from "./query";
import { t } from "../../base/i18n";
import { pageUrl } from "../../base/address/pages";
import { LEVELS } from "../player/setup";
import {
  type Numbering,
  type Score,
  SCORES,
  type Tree,
  treeOf,
  usualNumbering,
} from "../records/tree";
import {
  type Color,
  COLORS,
  type Game,
  IMPLIED_VARIANT,
  layoutOf,
  type Line,
  replay,
  variantNamed,
} from "../rules";
import { checkVersion } from "./version";

/** A game to review, and who played it. */
export interface LinkedGame<T extends Line = Game> {
  game: T;
  /** The viewer's side, if they played one side only. */
  side?: Color | undefined;
  names?: Partial<Record<Color, string | undefined>>;
  /** The level of the computer, if it was the viewer's opponent. */
  level?: number | undefined;
  result?: Score | undefined;
  /** Given for a line from the analysis board, whose moves keep their numbers. */
  numbering?: Numbering | undefined;
  /** The id of the analysis on this device that the line is from. */
  study?: string | undefined;
}

export function numberingOf({ game, numbering }: LinkedGame<Line>): Numbering {
  return numbering ?? usualNumbering(game.variant, game.fen);
}

/** The players' names for a record. A placeholder, such as "White" or "You", is left out. */
export function namesOf(
  players: Record<Color, { name: string; level?: number }>,
): Record<Color, string | undefined> {
  const nameOf = (color: Color): string | undefined => {
    const { name, level } = players[color];
    if (level) return t("computer-level", { level });
    return [t("you"), t("color", { color })].includes(name) ? undefined : name;
  };
  return { white: nameOf("white"), black: nameOf("black") };
}

export function linkedGameTree({ game, names, result, numbering }: LinkedGame): Tree {
  const tree = treeOf(game, { White: names?.white, Black: names?.black });
  return { ...tree, firstNumber: numbering?.first ?? 1, result: result ?? tree.result };
}

export function linkedGameUrl(page: "review" | "analysis", linked: LinkedGame<Line>): string {
  const { game, side, names, level, result, numbering, study } = linked;
  const { variant, fen, moves } = game;
  const usual = numbering && usualNumbering(variant, fen);
  const query = {
    variant,
    fen: fen === layoutOf(variant).start ? "" : fen,
    side,
    ...names,
    level: level?.toString(),
    result,
    number: numbering?.first === usual?.first ? "" : String(numbering?.first),
    opener: numbering?.opener === usual?.opener ? "" : numbering?.opener,
    study,
    moves: moves.join(" "),
  };
  const given = Object.entries(query).filter((entry): entry is [string, string] =>
    Boolean(entry[1]),
  );
  return pageUrl(page, Object.fromEntries(given));
}

function readNumbering(query: URLSearchParams, { variant, fen }: Line): Numbering {
  const usual = usualNumbering(variant, fen);
  return {
    first: Number(/^[1-9]\d{0,3}$/.exec(query.get("number") ?? "")?.[0] ?? usual.first),
    opener: COLORS.find((color) => color === query.get("opener")) ?? usual.opener,
  };
}

/**
 * Returns `undefined` if the query has no moves. Throws `BadAddress` if they are not a legal game.
 */
export function readLinkedGame(query: URLSearchParams): LinkedGame | undefined {
  checkVersion(query);
  if (!query.has("moves")) return undefined;
  const variant = variantNamed(query.get("variant") ?? IMPLIED_VARIANT);
  const moves = query.get("moves")?.match(/\S+/g);
  if (!variant || !moves) throw new BadAddress(t("link-damaged"));
  try {
    const game = replay({ variant, fen: query.get("fen") ?? layoutOf(variant).start, moves });
    return {
      game,
      numbering: readNumbering(query, game),
      study: query.get("study") ?? undefined,
      side: COLORS.find((color) => color === query.get("side")),
      names: Object.fromEntries(COLORS.map((color) => [color, query.get(color) ?? undefined])),
      level: Number(LEVELS.find((level) => level === query.get("level"))) || undefined,
      result: SCORES.find((score) => score === query.get("result")),
    };
  } catch {
    throw new BadAddress(t("link-damaged"));
  }
}
