// Reads the address of an embedded board, which docs/links.md describes.
import { pagePath, pageUrl } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { BadAddress, queryChoice, queryStart } from "../../model/links/query";
import { type PlayedTree, playTree, readTree } from "../../model/links/readTree";
import { checkVersion, LINK_VERSION } from "../../model/links/version";
import type { Puzzle } from "../../model/puzzles/puzzle";
import { parsePuzzleId } from "../../model/puzzles/puzzleId";
import { emptyTree } from "../../model/records/tree";
import { type Color, COLORS, IMPLIED_VARIANT, VARIANTS } from "../../model/rules";

/** A position is a game without moves. */
export interface EmbeddedGame extends PlayedTree {
  /** The node to show first, from `encodePath`. */
  at: string;
  bottom: Color | undefined;
  /** The address of the same thing on the site, as the reader now sees it. */
  siteUrl: (at: string, bottom: Color) => string;
}

export interface EmbeddedPuzzle {
  puzzle: Puzzle;
}

function readPuzzle(fields: URLSearchParams, id: string): EmbeddedPuzzle {
  const puzzle = parsePuzzleId(queryChoice(fields, "variant", VARIANTS) ?? IMPLIED_VARIANT, id);
  if (typeof puzzle === "string") throw new BadAddress(t(`puzzle-link-${puzzle}`));
  return { puzzle };
}

/** `text` is the address's fragment or query. Rejects with `BadAddress`. */
export async function readAddress(text: string): Promise<EmbeddedGame | EmbeddedPuzzle> {
  const fields = new URLSearchParams(text);
  checkVersion(fields);
  const [puzzle, game] = [fields.get("puzzle"), fields.get("game")];
  if (puzzle !== null) return readPuzzle(fields, puzzle);
  const view = { at: fields.get("at") ?? "", bottom: queryChoice(fields, "bottom", COLORS) };
  if (game !== null) {
    const siteUrl = (at: string, bottom: Color): string => {
      const link = new URLSearchParams({ v: String(LINK_VERSION), game, at, bottom });
      return `${pagePath("analysis")}#${link.toString()}`;
    };
    return { ...(await readTree(game)), ...view, siteUrl };
  }
  // Without this, an address that was cut short would show the starting position.
  if (!fields.get("fen")) throw new BadAddress(t("embed-empty"));
  const { variant, fen } = queryStart(fields);
  const siteUrl = (_: string, bottom: Color): string =>
    `${pageUrl("analysis", { variant, fen })}#bottom=${bottom}`;
  return { ...playTree(emptyTree(variant, fen)), ...view, siteUrl };
}
