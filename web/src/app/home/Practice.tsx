import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { pagePath, pageUrl } from "../../base/address/pages";

/** The ways to practise, for a visitor who has not come for a game. */
export function Practice(): VNode {
  const links = [
    [pagePath("puzzles"), t("nav-puzzles"), t("practice-puzzles")],
    [pageUrl("puzzles", { mode: "daily" }), t("puzzle-source-daily"), t("practice-daily")],
    [pagePath("endgames"), t("endgames"), t("practice-endgames")],
  ];
  return (
    <section class="practice">
      <h2>{t("practice")}</h2>
      <div>
        {links.map(([href, name, about]) => (
          <a key={href} class="card" href={href}>
            <strong>{name}</strong>
            <small>{about}</small>
          </a>
        ))}
      </div>
    </section>
  );
}
