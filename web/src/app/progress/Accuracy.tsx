import type { VNode } from "preact";
import { t } from "../../base/i18n";
import type { LoggedGame } from "../../model/review/log";
import { Plot } from "./Plot";

/** One game's accuracy says little, so this many are averaged. */
const AVERAGED_GAMES = 10;

const format = (accuracy: number): string => `${Math.round(accuracy)}%`;

export function Accuracy({ games }: { games: LoggedGame[] }): VNode {
  const points = games.map(({ at, accuracy }, index) => {
    const latest = games.slice(Math.max(0, index + 1 - AVERAGED_GAMES), index + 1);
    const value = latest.reduce((sum, game) => sum + game.accuracy, 0) / latest.length;
    return { at, value, dot: accuracy };
  });
  const now = points.at(-1);
  return (
    <section class="card">
      <h2>{t("progress-accuracy")}</h2>
      {now && <p class="progress-figure">{format(now.value)}</p>}
      <p>
        {now
          ? t("progress-accuracy-about", { count: Math.min(games.length, AVERAGED_GAMES) })
          : t("progress-accuracy-none")}
      </p>
      {points.length > 1 && (
        <Plot
          caption={t("progress-accuracy-caption")}
          name={t("progress-accuracy")}
          points={points}
          ticks={[0, 25, 50, 75, 100]}
          format={format}
        />
      )}
    </section>
  );
}
