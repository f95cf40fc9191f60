import type { VNode } from "preact";
import { FALLBACK_LANGUAGE, language } from "../../base/i18n";
import type { Game } from "../../model/rules";
import { useAsync } from "../../base/ui/useAsync";

/** The name of the opening after `ply` moves. */
export function OpeningName({ game, ply }: { game: Game; ply: number }): VNode | null {
  const { variant, fen } = game;
  // Fetched once the board is showing: a game can do without it.
  const { value: known } = useAsync(async () => {
    const { ballotOpening, indexOpenings, openingOf } = await import("../../model/openings/names");
    const [index, first] = [await indexOpenings(variant), await ballotOpening(variant, fen)];
    return { variant, fen, index, first, openingOf };
  }, [variant, fen]);
  const isLoaded = known?.variant === variant && known.fen === fen;
  const found = isLoaded && (known.openingOf(known.index, game, ply) ?? known.first)?.names;
  if (!found) return null;
  return (
    <span class="opening-name">
      {found[language()] || <span lang={FALLBACK_LANGUAGE}>{found[FALLBACK_LANGUAGE]}</span>}
      {found["original"] && <span lang="ru"> ({found["original"]})</span>}
    </span>
  );
}
