import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { LazyThumbnail } from "../../widgets/board/LazyThumbnail";
import type { GameSummary } from "../../model/player/summary";
import { language, t } from "../../base/i18n";
import { onlineSummaries } from "../../model/online/summaries";
import { localSummaries } from "../../model/player/games";
import { Button } from "../../base/ui/Button";
import { Confirm } from "../../base/ui/Dialog";
import { bottomOf, describeState } from "./gameState";

const PAGE_SIZE = 6;

/** The games on this device: the online ones that wait for a move, and then the latest. */
export function GameList(): VNode | null {
  const [shown, setShown] = useState(PAGE_SIZE);
  const [removingHref, setRemovingHref] = useState<string>();
  // One more than is shown tells whether there are more.
  const games = [...localSummaries(shown + 1), ...onlineSummaries()].toSorted(
    (a, b) =>
      Number(b.awaitsMove ?? false) - Number(a.awaitsMove ?? false) || b.updated - a.updated,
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
        {state && <LazyThumbnail position={state.position} bottom={bottomOf(state)} />}
        <div>
          <strong>{game.title}</strong>
          <span class={state?.ending ? undefined : "in-progress"}>{describeState(state)}</span>
          {game.note && <span>{game.note}</span>}
          <small>{variant ? `${t(`variant-${variant}`)} · ${date}` : date}</small>
        </div>
      </a>
      <Button look="icon" icon="trash" label={t("remove-game")} onClick={onRemove} />
    </li>
  );
}
