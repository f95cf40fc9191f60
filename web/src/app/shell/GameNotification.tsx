import "./notification.css";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { openGameId } from "../../model/server/api";
import { changeSeat, gameIdOf, seatPath, seats } from "../../model/online/seats";
import { watchGames } from "../../model/online/watch";

/** Tells a player, on whatever page they are, that an online game needs them. */
export function GameNotification({ isHome }: { isHome: boolean }): VNode | null {
  useEffect(() => watchGames(isHome), []);
  const [latest] = [...seats.all.value]
    .filter(([, seat]) => (seat.news ?? seat.dropped) && seat.game && !seat.deleted)
    .filter(([key]) => gameIdOf(key) !== openGameId())
    .toSorted(([, a], [, b]) => b.updated - a.updated);
  if (!latest) return null;
  const [key, { news, dropped, token }] = latest;
  const dismiss = (): void => changeSeat(key, () => ({ news: undefined, dropped: undefined }));
  return (
    <div class="game-notification card" role="alert">
      <p>{dropped ? t(`online-dropped-${dropped}`) : news && t(`online-news-${news}`)}</p>
      <Button
        look="primary"
        icon="forward"
        label={t("online-to-game")}
        href={seatPath(gameIdOf(key), token)}
      />
      <Button look="icon" icon="close" label={t("close")} onClick={dismiss} />
    </div>
  );
}
