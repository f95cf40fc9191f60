import type { VNode } from "preact";
import { language } from "../../base/i18n";
import type { Game } from "../../model/rules";
import { useAnswer } from "../../base/ui/useAnswer";

/** The name of the opening after `ply` moves. */
export function OpeningName({ game, ply }: { game: Game; ply: number }): VNode | null {
  const { variant } = game;
  // Fetched once the board is showing: a game can do without it.
  const { value: known } = useAnswer(async () => {
    const { bookOf, openingOf } = await import("../../model/openings/names");
    return { variant, book: await bookOf(variant), openingOf };
  }, [variant]);
  const found = known?.variant === variant && known.openingOf(known.book, game, ply)?.names;
  if (!found) return null;
  return (
    <span class="opening-name">
      {found[language()]}
      {found["russian"] && <span lang="ru"> ({found["russian"]})</span>}
    </span>
  );
}
