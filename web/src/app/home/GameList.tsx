import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { LazyThumbnail } from "../../widgets/board/LazyThumbnail";
import type { GameSummary } from "../../model/player/summary";
import { describeResult, describeTurn } from "../../widgets/game/words";
import { language, t } from "../../base/i18n";
import { onlineSummaries } from "../../model/online/summaries";
import { localSummaries } from "../../model/player/games";
import { layoutOf } from "../../model/rules";
import { Button } from "../../base/ui/Button";
import { Confirm } from "../../base/ui/Dialog";

const PAGE_SIZE = 6;

/** The games on this device, latest first. */
export function GameList(): VNode | null {
  const [shown, setShown] = useState(PAGE_SIZE);
  const [removingHref, setRemovingHref] = useState<string>();
  // One more than is shown tells whether there are more.
  const games = [...localSummaries(shown + 1), ...onlineSummaries()].toSorted(
    (a, b) => b.updated - a.updated,
  );
  if (games.length === 0) return null;
  // Looked up on each render, so that the dialog stays correct if the game changes meanwhile.
  const removing = games.find((game) => game.href === removingHref);
  return (
    <section class="game-list" aria-labelledby="games">
      <h2 id="games">{t("your-games")}</h2>
      <ul>
        {games.slice(0, shown).map((game) => (
          <Item key={game.href} game={game} onRemove={() => setRemovingHref(game.href)} />
        ))}
      </ul>
      {games.length > shown && (
        <Button label={t("more-games")} onClick={() => setShown(shown + 4 * PAGE_SIZE)} />
      )}
      {removing && (
        <Confirm
          question={removing.removalQuestion ?? t("remove-game-question")}
          yes={t("remove")}
          onYes={removing.remove}
          onClose={() => setRemovingHref(undefined)}
        />
      )}
    </section>
  );
}

function Item({ game, onRemove }: { game: GameSummary; onRemove: () => void }): VNode {
  const state = useMemo(game.state, [game.href, game.updated]);
  const date = new Date(game.updated).toLocaleDateString(language(), { dateStyle: "medium" });
  const variant = state?.position.variant;
  return (
    <li class="card">
      <a href={game.href}>
        {state && (
          <LazyThumbnail
            position={state.position}
            bottom={state.side ?? layoutOf(state.position.variant).firstMover}
          />
        )}
        <div>
          <strong>{game.title}</strong>
          {state?.ending ? (
            <span>{describeResult(state.ending, state.side)}</span>
          ) : (
            <span class="in-progress">
              {state
                ? (state.status ?? describeTurn(state.position, state.side))
                : t("game-damaged")}
            </span>
          )}
          {game.note && <span>{game.note}</span>}
          <small>{variant ? `${t(`variant-${variant}`)} · ${date}` : date}</small>
        </div>
      </a>
      <Button look="icon" icon="trash" label={t("remove-game")} onClick={onRemove} />
    </li>
  );
}
