import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { pagePath, pageUrl } from "../../base/address/pages";
import { Tile } from "../../base/ui/Tile";

/** The ways to practise, for a visitor who has not come for a game. */
export function Practice(): VNode {
  const links = [
    ["book", pagePath("guide"), t("nav-guide"), t("nav-guide-note")],
    ["steps", pagePath("lessons"), t("nav-lessons"), t("nav-lessons-note")],
    ["puzzle", pagePath("puzzles"), t("nav-puzzles"), t("practice-puzzles")],
    [
      "calendar",
      pageUrl("puzzles", { mode: "daily" }),
      t("puzzle-source-daily"),
      t("practice-daily"),
    ],
    ["branch", pagePath("openings"), t("nav-openings"), t("nav-openings-note")],
    ["crown", pagePath("endgames"), t("endgames"), t("practice-endgames")],
    ["search", pagePath("analysis"), t("nav-analysis"), t("nav-analysis-note")],
    ["folder", pagePath("library"), t("nav-library"), t("nav-library-note")],
  ] as const;
  return (
    <section class="practice">
      <h2>{t("practice")}</h2>
      <div>
        {links.map(([icon, href, title, note]) => (
          <Tile key={href} picture={icon} href={href} title={title} note={note} />
        ))}
      </div>
    </section>
  );
}
