import type { VNode } from "preact";
import { GUIDE_PAGES, type GuidePage, pagePath } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Icon } from "../../base/ui/Icon";

const [OVERVIEW, ...DETAILED_PAGES] = GUIDE_PAGES;

/** The strategy lessons follow the page on strategy, and the last page. */
function pageAfter(page: GuidePage): GuidePage | "lessons" {
  const next = GUIDE_PAGES[GUIDE_PAGES.indexOf(page) + 1];
  return next && page !== "guide-strategy" ? next : "lessons";
}

export function BackToOverview(): VNode {
  return (
    <a class="guide-back" href={pagePath(OVERVIEW)}>
      <Icon name="back" />
      {t("guide-link-guide")}
    </a>
  );
}

/** Ends a detailed page with one suggested next page, and a list of the rest. */
export function OtherPages({ page }: { page: GuidePage }): VNode {
  const next = pageAfter(page);
  const rest = ([...DETAILED_PAGES, "lessons", OVERVIEW] as const).filter(
    (other) => other !== page && other !== next,
  );
  return (
    <nav class="other-pages" aria-labelledby="other-pages">
      <h2 id="other-pages">{t("guide-read-on")}</h2>
      <Button
        look="primary"
        label={t("guide-next-page", { title: t(`guide-link-${next}`) })}
        href={pagePath(next)}
      />
      <ul>
        {rest.map((other) => (
          <li key={other} class="onward-link">
            <a href={pagePath(other)}>{t(`guide-link-${other}`)}</a>
          </li>
        ))}
      </ul>
    </nav>
  );
}
