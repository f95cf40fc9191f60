import { pageUrl } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { changeSetup } from "../../model/player/setup";
import { type LevelStep, LOSSES_TO_STEP_DOWN } from "../../model/progress/levelStep";

/** A next step, as the player sees it. */
export interface Advice {
  why: string;
  label: string;
  href: string;
  /** The opponent, if the step is a game. */
  level?: number;
  onFollow?: () => void;
}

/** `query` describes the new game, apart from its level. */
export function levelAdvice({ why, level }: LevelStep, query: Record<string, string>): Advice {
  return {
    why: t(`step-why-${why}`, { level, losses: LOSSES_TO_STEP_DOWN }),
    label: t("step-play", { level }),
    href: pageUrl("play", { ...query, level: String(level) }),
    level,
    onFollow: () => changeSetup({ level }),
  };
}
