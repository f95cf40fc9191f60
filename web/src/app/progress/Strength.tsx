import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { joinSentences } from "../../base/ui/sentences";
import { TOP_LEVEL } from "../../model/player/setup";
import type { Result } from "../../model/progress/results";
import { strengthHistory } from "../../model/progress/strength";
import type { Variant } from "../../model/rules";
import { Face } from "../../widgets/opponents/Face";
import { Plot } from "./Plot";

const format = (level: number): string => level.toFixed(1);

export function Strength({ variant, results }: { variant: Variant; results: Result[] }): VNode {
  const history = strengthHistory(variant, results);
  const now = history.at(-1);
  const top = Math.ceil(history.reduce((most, { high }) => Math.max(most, high), 4) / 2);
  return (
    <section class="card progress-strength">
      <h2>{t("strength")}</h2>
      {now ? (
        <>
          <p class="progress-figure">
            <Face level={Math.min(TOP_LEVEL, Math.max(1, Math.round(now.level)))} mood="pleased" />
            {t("strength-level", { level: format(now.level) })}
            {now.provisional && <small>{t("strength-provisional")}</small>}
          </p>
          <p>
            {joinSentences(
              t("strength-range", { low: format(now.low), high: format(now.high) }),
              t("strength-computed", { count: history.length }),
            )}
          </p>
        </>
      ) : (
        <p>{t("strength-none")}</p>
      )}
      {history.length > 1 && (
        <Plot
          caption={t("strength-caption")}
          name={t("level")}
          points={history.map(({ at, level, low, high }) => ({ at, value: level, low, high }))}
          ticks={Array.from({ length: top + 1 }, (_, tick) => 2 * tick)}
          format={format}
        />
      )}
    </section>
  );
}
