import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { pageUrl } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { joinSentences } from "../../base/ui/sentences";
import { Tile } from "../../base/ui/Tile";
import { dailyUrl } from "../../model/puzzles/daily";
import {
  bestScores,
  MISS_MS,
  missedIn,
  type Run,
  scoreOf,
  startRun,
} from "../../model/puzzles/run";
import { type Variant, VARIANTS } from "../../model/rules";
import { Feedback } from "../../widgets/exercise/Feedback";
import { Poster } from "../../widgets/exercise/Poster";
import { TitleRow } from "../../widgets/exercise/TitleRow";
import { useFocusOnPoster } from "../../widgets/exercise/useFocusOnPoster";
import { BoardLayout } from "../../widgets/layout/BoardLayout";
import { Celebration } from "../../widgets/moments/Celebration";
import { PuzzleGallery } from "../../widgets/puzzle/PuzzleGallery";
import { Figures } from "../../widgets/puzzle/Standing";
import { VariantSelect } from "../../widgets/variant/VariantSelect";
import { Notice } from "../../widgets/layout/Notice";
import { Later } from "../../base/ui/stages";
import { planRun } from "./plan";
import { Tally } from "./Tally";

interface Props {
  variant: Variant;
  /** The latest run, if it was in this variant. */
  last: Run | undefined;
  hasJustEnded: boolean;
  onVariant: (variant: Variant) => void;
}

/** Before a run, and after one. */
export function Lobby({ variant, last, hasJustEnded, onVariant }: Props): VNode {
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
  const missed = (last ? missedIn(last) : []).map((puzzle, index, { length }) => ({
    puzzle,
    href: pageUrl("run", { variant, replay: String(index + 1) }),
    label: t("run-missed-one", { number: index + 1, count: length }),
  }));
  useFocusOnPoster();
  return (
    <BoardLayout
      class="practice puzzle-screen"
      title={<TitleRow title={t("run")} />}
      board={
        <Poster
          class="puzzle-score"
          icon={isRecord ? "crown" : "clock"}
          headline={last ? t("run-score", { score: scoreOf(last) }) : t("run-length")}
          isReward={isRecord}
        >
          <p role="status">
            <strong>{isRecord ? t("run-record") : bestText}</strong>
          </p>
          <VariantSelect value={variant} onChange={onVariant} />
        </Poster>
      }
      sentence={
        <Feedback
          detail={joinSentences(
            t("run-rule-order"),
            t("run-rule-miss", { seconds: MISS_MS / 1000 }),
            t("run-rule-rating"),
          )}
        />
      }
      notices={
        loading === "failed" && (
          <Notice tone="warning" alert>
            {t("run-failed")}
          </Notice>
        )
      }
      controls={
        <>
          {missed[0] && <Button label={t("run-missed")} href={missed[0].href} />}
          <Button
            look="primary"
            icon="play"
            label={t(loading === "busy" ? "loading" : last ? "run-again" : "run-start")}
            disabled={loading === "busy"}
            onClick={start}
          />
        </>
      }
      panel={
        <Later>
          {last ? (
            <Tally run={last} count={last.results.length} />
          ) : (
            <BestScores current={variant} />
          )}
          {missed.length > 0 && <PuzzleGallery title={t("run-tally-missed")} entries={missed} />}
          <Tile
            picture="puzzle"
            title={t("nav-puzzles")}
            note={t("practice-puzzles")}
            href={pageUrl("puzzles", { variant })}
          />
          <Tile
            picture="calendar"
            title={t("daily")}
            note={t("daily-about")}
            href={dailyUrl(variant)}
          />
        </Later>
      }
    >
      {hasJustEnded && isRecord && <Celebration kind="win" />}
    </BoardLayout>
  );
}

function BestScores({ current }: { current: Variant }): VNode {
  // The variants that were never tried would only be a row of zeros.
  const shown = VARIANTS.filter((variant) => variant === current || bestScores.value[variant]);
  return (
    <section class="card run-bests">
      <h2>{t("run-tally-best")}</h2>
      <Figures
        figures={shown.map((variant) => [t(`variant-${variant}`), bestScores.value[variant] ?? 0])}
      />
    </section>
  );
}
