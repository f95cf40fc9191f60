import type { VNode } from "preact";
import { FALLBACK_LANGUAGE, language } from "../../base/i18n";
import type { Game } from "../../model/rules";
import { useAsync } from "../../base/ui/useAsync";

/** The name of the opening after `ply` moves. */
export function OpeningName({ game, ply }: { game: Game; ply: number }): VNode | null {
  const { variant } = game;
  // Fetched once the board is showing: a game can do without it.
  const { value: known } = useAsync(async () => {
    const { indexOpenings, openingOf } = await import("../../model/openings/names");
    return { variant, book: await indexOpenings(variant), openingOf };
  }, [variant]);
  const found = known?.variant === variant && known.openingOf(known.book, game, ply)?.names;
  if (!found) return null;
  return (
    <span class="opening-name">
      {found[language()] || <span lang={FALLBACK_LANGUAGE}>{found[FALLBACK_LANGUAGE]}</span>}
      {found["original"] && <span lang="ru"> ({found["original"]})</span>}
    </span>
  );
}
