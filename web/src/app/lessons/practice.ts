// What a learner can do with a lesson once it is over.
import { pageUrl } from "../../base/address/pages";
import { t } from "../../base/i18n";
import type { StrategyLesson } from "../../model/content/lessons";
import { themeUrl } from "../../model/puzzles/links";
import { THEMES } from "../../model/puzzles/puzzle";
import type { LoggedGame, LoggedMistake } from "../../model/review/log";
import type { Variant } from "../../model/rules";
import { stepScript } from "./course";

const MAX_OWN_MISTAKES = 3;

export interface PracticeLink {
  label: string;
  href: string;
}

/** The most fitting comes first. */
export function practiceLinks(lesson: StrategyLesson, variant: Variant): PracticeLink[] {
  const { topics, drill, play, steps } = lesson;
  const links = THEMES.filter((theme) => topics.includes(theme)).map((theme) => ({
    label: t("lessons-puzzles", { theme: t(`puzzle-theme-${theme}`) }),
    href: themeUrl(variant, theme),
  }));
  if (drill) {
    links.push({ label: t("lessons-drill"), href: pageUrl("endgames", { variant, drill }) });
  }
  const step = steps.find(({ id }) => id === play);
  if (step) {
    const { fen, turn: side } = stepScript(step, variant).start;
    links.push({ label: t("lessons-play"), href: pageUrl("play", { variant, fen, side }) });
  }
  return links;
}

/** The latest of the player's mistakes that the lesson is about, each position once. */
export function ownMistakes(
  { topics }: StrategyLesson,
  variant: Variant,
  log: LoggedGame[],
): LoggedMistake[] {
  const all = log
    .toReversed()
    .flatMap((game) => (game.variant === variant ? game.mistakes : []))
    .filter(({ topic }) => topic && topics.includes(topic));
  return [...new Map(all.map((it) => [it.fen, it])).values()].slice(0, MAX_OWN_MISTAKES);
}
