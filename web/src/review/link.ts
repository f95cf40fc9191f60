// The address of a review holds the whole game, so it can be reloaded and shared. The analysis
// board takes the same query.
import type { Player } from "../game/PlayerBar";
import { BadAddress } from "../game/query";
import { t } from "../i18n";
import { pageUrl } from "../pages";
import { type Score, SCORES, type Tree, treeOf } from "../records/tree";
import { COLORS, type Color, type Game, layoutOf, type Line, replay, VARIANTS } from "../rules";
import { checkVersion } from "../share/version";

/** A game to review, and who played it. */
export interface Subject<T extends Line = Game> {
  game: T;
  /** The reader's, if they played one side only. */
  side?: Color | undefined;
  names?: Partial<Record<Color, string | undefined>>;
  result?: Score | undefined;
}

/** The names that say more than a colour or "you" does. */
export function namesOf(players: Record<Color, Player>): Record<Color, string | undefined> {
  const name = (color: Color): string | undefined =>
    [t("you"), t("color", { color })].includes(players[color].name)
      ? undefined
      : players[color].name;
  return { white: name("white"), black: name("black") };
}

export function subjectTree({ game, names, result }: Subject): Tree {
  const tree = treeOf(game, { White: names?.white, Black: names?.black });
  return { ...tree, result: result ?? tree.result };
}

export function subjectUrl(page: "review" | "analysis", subject: Subject<Line>): string {
  const { game, side, names, result } = subject;
  const { variant, fen, moves } = game;
  const query = {
    variant,
    fen: fen === layoutOf(variant).start ? "" : fen,
    side,
    ...names,
    result,
    moves: moves.join(" "),
  };
  const given = Object.entries(query).filter((entry): entry is [string, string] =>
    Boolean(entry[1]),
  );
  return pageUrl(page, Object.fromEntries(given));
}

/** Nothing if the query has no moves. Throws `BadAddress` if they are no legal game. */
export function readSubject(query: URLSearchParams): Subject | undefined {
  checkVersion(query);
  if (!query.has("moves")) return undefined;
  const variant = VARIANTS.find((name) => name === (query.get("variant") ?? "english"));
  const moves = query.get("moves")?.match(/\S+/g);
  if (!variant || !moves) throw new BadAddress(t("link-damaged"));
  try {
    return {
      game: replay({ variant, fen: query.get("fen") ?? layoutOf(variant).start, moves }),
      side: COLORS.find((color) => color === query.get("side")),
      names: Object.fromEntries(COLORS.map((color) => [color, query.get(color) ?? undefined])),
      result: SCORES.find((score) => score === query.get("result")),
    };
  } catch {
    throw new BadAddress(t("link-damaged"));
  }
}
