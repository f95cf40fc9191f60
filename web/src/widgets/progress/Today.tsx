import "./today.css";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { pageUrl } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { classes } from "../../base/ui/classes";
import { joinSentences } from "../../base/ui/sentences";
import { Tile } from "../../base/ui/Tile";
import { useShownAgain } from "../../base/ui/useShownAgain";
import { setup } from "../../model/player/setup";
import { levelStep, yieldsToStudy } from "../../model/progress/levelStep";
import { studyStep } from "../../model/progress/mistakes";
import { latestGame, logEntryOf } from "../../model/progress/recentGames";
import { resultKey, resultsOf } from "../../model/progress/results";
import { dailyUrl, daysInARow, dueMistakeCount, isDailyDone } from "../../model/puzzles/daily";
import { dueLines, TRAIN_DUE } from "../../model/repertoire/lines";
import type { Variant } from "../../model/rules";
import { Face } from "../opponents/Face";
import { type Advice, levelAdvice } from "./advice";
import { ReviewBacklog } from "./ReviewBacklog";
import { studyAdvice } from "./studyAdvice";

function resumeAdvice(variant: Variant): Advice | undefined {
  const latest = latestGame(variant);
  if (!latest || latest.isOver) return undefined;
  const href = pageUrl("play", { game: latest.id });
  return { label: t("step-resume"), why: t("step-why-resume"), href };
}

function adviceFor(variant: Variant): Advice {
  const latest = latestGame(variant);
  const results = resultsOf(variant);
  const { level, side } = setup.value;
  const step = levelStep(results) ?? { why: "first", level };
  const isLast = latest && resultKey(latest.saved) === results.at(-1)?.game;
  const logged = isLast && yieldsToStudy(step) && logEntryOf(latest);
  const study = logged && studyStep(logged);
  // Only a lesson is advised here, because its advice ends once it is done. Advice to practise would
  // never end, and the daily practice is offered beside it anyway.
  if (study && study.kind === "lesson") return studyAdvice(variant, study);
  return levelAdvice(step, { variant, side });
}

function practiceAdvice(variant: Variant): Advice {
  const [due, days] = [dueMistakeCount(), daysInARow()];
  const state = due > 0 ? t("today-due", { count: due }) : t("today-waiting");
  return {
    label: t("today-practice"),
    why: joinSentences(
      isDailyDone() ? t("today-done") : state,
      days > 1 && t("today-days", { days }),
    ),
    href: dailyUrl(variant),
  };
}

interface Props {
  variant: Variant;
  /** The home page lists the game to continue by itself, and has little room. */
  onHome?: boolean;
  /** Tiles that go before the others. */
  children?: ComponentChildren;
}

/**
 * The player's next step, and today's puzzle and practice. They stay as first shown, since a review
 * that ends in the background must not change a link under the player's finger.
 */
export function Today({ variant, onHome = false, children }: Props): VNode {
  const shown = useShownAgain();
  const [step, practice] = useMemo(
    () =>
      [(!onHome && resumeAdvice(variant)) || adviceFor(variant), practiceAdvice(variant)] as const,
    [variant, shown],
  );
  const linesDue = useMemo(() => dueLines().length, [shown]);
  return (
    <section class={classes("today", onHome && "today-compact")} aria-label={t("today")}>
      {children}
      <Tile
        picture={step.level ? <Face level={step.level} /> : "steps"}
        title={t("step-next", { step: step.label })}
        note={step.why}
        href={step.href}
        onClick={step.onFollow}
      />
      <div class="today-daily">
        <Tile
          picture="puzzle"
          title={t("puzzle-source-daily")}
          note={t("today-puzzle")}
          href={pageUrl("puzzles", { mode: "daily", variant })}
        />
        <Tile
          picture={isDailyDone() ? "check" : "calendar"}
          title={practice.label}
          note={practice.why}
          href={practice.href}
        />
      </div>
      {linesDue > 0 && (
        <Tile
          picture="branch"
          title={t("openings-train-due")}
          note={t("openings-due", { count: linesDue })}
          href={pageUrl("openings", { train: TRAIN_DUE })}
        />
      )}
      <ReviewBacklog key={shown} />
    </section>
  );
}
