import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { useAsync } from "../../base/ui/useAsync";
import { bookLines } from "../../model/book";
import { hardnessOf } from "../../model/openings/hardness";
import type { Position, Route } from "../../model/rules";
import { HardnessLabel } from "./HardnessLabel";

interface Props {
  position: Position;
  onMove: (route: Route) => void;
}

/** The book's moves in a position, best first. The screen around it says if the book has failed. */
export function Alternatives({ position, onMove }: Props): VNode {
  const { value: found } = useAsync(
    async () => ({ position, lines: await bookLines(position) }),
    [position.fen],
  );
  // The last position's rows stay for a moment, so that the list does not flicker.
  const play = (move: string | undefined): void => {
    const route = position.routes.find(({ text }) => text === move);
    if (route) onMove(route);
  };
  return (
    <section class="card alternatives" aria-labelledby="alternatives-title">
      <h2 id="alternatives-title">{t("openings-alternatives")}</h2>
      {found?.lines.length === 0 && <p class="empty">{t("analysis-book-none")}</p>}
      <ol>
        {found?.lines.map((line) => (
          <li key={line.moves[0]}>
            <button type="button" onClick={() => play(line.moves[0])}>
              <strong>{line.moves[0]}</strong>{" "}
              <HardnessLabel hardness={hardnessOf(line, found.position.turn)} />
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
