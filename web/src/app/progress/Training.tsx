// How the player is doing at puzzles, lessons and drills.
import type { VNode } from "preact";
import { pageUrl } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { courseUrl } from "../../model/lessons/links";
import { lessonIds, lessonsDone } from "../../model/lessons/progress";
import { drillScores, GRADES } from "../../model/player/drills";
import { themeUrl } from "../../model/puzzles/links";
import { statsOf } from "../../model/puzzles/stats";
import { type ThemeStats, themeStatsOf } from "../../model/puzzles/themeStats";
import type { Variant } from "../../model/rules";
import { splitThemes } from "./themes";

export function Themes({ variant }: { variant: Variant }): VNode {
  const { strong, weak } = splitThemes(themeStatsOf(variant));
  const { rating, rated } = statsOf(variant);
  const list = (title: string, themes: ThemeStats[]): VNode | false =>
    themes.length > 0 && (
      <>
        <h3>{title}</h3>
        <ul>
          {themes.map(({ theme, solved, tried }) => (
            <Row key={theme} href={themeUrl(variant, theme)} name={t(`puzzle-theme-${theme}`)}>
              {t("progress-solved", { solved, tried })}
            </Row>
          ))}
        </ul>
      </>
    );
  return (
    <section class="card progress-list">
      <h2>{t("nav-puzzles")}</h2>
      <ul>
        <Row href={pageUrl("puzzles", { variant })} name={t("puzzle-rating")}>
          {rated > 0 ? String(rating) : t("progress-not-yet")}
        </Row>
      </ul>
      {strong.length + weak.length === 0 && <p>{t("progress-themes-none")}</p>}
      {list(t("progress-themes-weak"), weak)}
      {list(t("progress-themes-strong"), strong)}
    </section>
  );
}

export function Study({ variant }: { variant: Variant }): VNode {
  const grades = [...drillScores.all.value].flatMap(([id, { best }]) =>
    id.startsWith(`${variant}.`) ? GRADES.indexOf(best) + 1 : [],
  );
  const stars = grades.reduce((sum, grade) => sum + grade, 0);
  const [done, total] = [lessonsDone(variant).length, lessonIds(variant).length];
  return (
    <section class="card progress-list">
      <h2>{t("progress-study")}</h2>
      <ul>
        <Row href={courseUrl(variant)} name={t("nav-lessons")}>
          {t("progress-lessons-done", { done, total })}
        </Row>
        <Row href={pageUrl("endgames", { variant })} name={t("endgames")}>
          {stars > 0
            ? t("progress-drills-done", { done: grades.length, stars })
            : t("progress-not-yet")}
        </Row>
      </ul>
    </section>
  );
}

function Row({ href, name, children }: { href: string; name: string; children: string }): VNode {
  return (
    <li>
      <a href={href}>{name}</a>
      <span>{children}</span>
    </li>
  );
}
