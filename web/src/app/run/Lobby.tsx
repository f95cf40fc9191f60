import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { pageUrl } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { setupPlies } from "../../model/puzzles/puzzle";
import {
  bestScores,
  MISS_MS,
  missedIn,
  type Run,
  scoreOf,
  startRun,
} from "../../model/puzzles/run";
import { positionAt, replay, type Variant } from "../../model/rules";
import { Thumbnail } from "../../widgets/board/Thumbnail";
import { Screen } from "../../widgets/puzzle/Screen";
import { VariantSelect } from "../../widgets/variant/VariantSelect";
import { planRun } from "./plan";

interface Props {
  variant: Variant;
  /** The latest run, if it was in this variant. */
  last: Run | undefined;
  onVariant: (variant: Variant) => void;
}

/** Before a run, and after one. */
export function Lobby({ variant, last, onVariant }: Props): VNode {
  const [loading, setLoading] = useState<"busy" | "failed">();
  const start = (): void => {
    setLoading("busy");
    planRun(variant, String(Math.random())).then(
      (puzzles) => {
        setLoading(undefined);
        startRun(variant, puzzles);
      },
      () => setLoading("failed"),
    );
  };
  const best = bestScores.value[variant] ?? 0;
  const isRecord = last && scoreOf(last) > last.record;
  const bestText = best > 0 ? t("run-best", { score: best }) : t("run-no-best");
  return (
    <Screen title={t("run")}>
      <div class="card puzzle-score">
        <p role="status">
          <strong>{last ? t("run-score", { score: scoreOf(last) }) : t("run-length")}</strong>
          {isRecord ? t("run-record") : bestText}
        </p>
        <ul>
          <li>{t("run-rule-order")}</li>
          <li>{t("run-rule-miss", { seconds: MISS_MS / 1000 })}</li>
          <li>{t("run-rule-rating")}</li>
        </ul>
      </div>
      <Button
        look="primary"
        icon="play"
        label={t(loading === "busy" ? "loading" : last ? "run-again" : "run-start")}
        disabled={loading === "busy"}
        onClick={start}
      />
      {loading === "failed" && (
        <p class="notice" role="alert">
          {t("run-failed")}
        </p>
      )}
      {last && <Missed run={last} />}
      <VariantSelect label={t("variant")} value={variant} onChange={onVariant} />
    </Screen>
  );
}

function Missed({ run }: { run: Run }): VNode | null {
  const missed = missedIn(run);
  if (missed.length === 0) return null;
  return (
    <section class="run-missed">
      <h2>{t("run-missed")}</h2>
      <div>
        {missed.map((puzzle, index) => {
          const position = positionAt(replay(puzzle), setupPlies(puzzle));
          return (
            <a
              key={index}
              href={pageUrl("run", { variant: run.variant, replay: String(index + 1) })}
              aria-label={t("run-missed-one", { number: index + 1, count: missed.length })}
            >
              <Thumbnail position={position} bottom={position.turn} />
            </a>
          );
        })}
      </div>
    </section>
  );
}
