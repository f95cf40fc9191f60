// Checks, in each language, that a diagram's notes are true of the moves after which they are
// shown.
import { describe, expect, test } from "vitest";
import { GUIDE_PAGES } from "../../base/address/pages";
import { LANGUAGES } from "../../base/i18n";
import type { Route } from "../../model/rules";
import type { Illustration } from "../../model/content/guide";
import { lastReaderPly, notesAfter, scriptOf, scriptProgress } from "../../widgets/exercise/script";
import { plainText } from "../../base/ui/Html";
import { loadText } from "./text";
import { diagramOf } from "./diagrams";

/** The phrases that state a fact about the reader's latest move, each with that fact. */
const CLAIMS: [RegExp, (move: Route) => boolean][] = [
  [/^One man[ ,](?!given)|^1個(取って|だけですが)/, (move) => move.victims.length === 1],
  [
    /^Two men( taken|\.)|two taken|You took two|2個取(って、|りまし)/,
    (move) => move.victims.length === 2,
  ],
  [/^Three men in|One for three|3個取れました/, (move) => move.victims.length === 3],
  [
    /king made|^A king!|^Crowned|are crowned|キング(になりました|ができました)|^昇格して/,
    (move) => move.crowns,
  ],
  [/no crown|マンのまま/, (move) => !move.crowns],
  [/^Captured|^取れました/, (move) => move.victims.length > 0],
];

function falseClaims(note: string, move: Route): string[] {
  const broken = CLAIMS.filter(([phrase, holds]) => phrase.test(note) && !holds(move));
  return broken.map(() => `${move.text}: ${note}`);
}

/**
 * Every sequence of moves that the script covers. For a diagram without lines, that is each legal
 * move.
 */
function scriptedSequences(item: Illustration): Route[][] {
  return scriptOf(diagramOf(item)).lines.flatMap(({ routes }) =>
    routes.map((_, ply) => routes.slice(0, ply + 1)),
  );
}

function shown(item: Illustration, played: Route[]): string[] {
  return notesAfter(item, played, scriptProgress(scriptOf(diagramOf(item)), played).stage).map(
    plainText,
  );
}

describe.each(LANGUAGES)("the notes in %s", async (language) => {
  const pages = await Promise.all(GUIDE_PAGES.map((page) => loadText(page, language)));
  const items = pages.flat().flatMap((block) => ("items" in block ? block.items : []));

  test("say only what the move did, whichever move is played", () => {
    const comments = items.flatMap((item) =>
      scriptedSequences(item).flatMap((played) =>
        shown(item, played).map((note) => ({ note, move: played[lastReaderPly(played)]! })),
      ),
    );
    expect(comments.flatMap(({ note, move }) => falseClaims(note, move))).toEqual([]);
    const unused = CLAIMS.filter(([phrase]) => !comments.some(({ note }) => phrase.test(note)));
    expect(unused).toEqual([]);
  });

  test("are each about a move of one side", () => {
    for (const item of items) {
      for (const [text, note] of Object.entries(item.notes)) {
        const movers = scriptedSequences(item)
          .filter((played) => played.at(-1)!.text === text)
          .filter((played) => shown(item, played).includes(plainText(note)))
          .map((played) => played.at(-1)!.color);
        expect(new Set(movers).size, `${item.id}: ${text}`).toBeLessThanOrEqual(1);
      }
    }
  });
});
