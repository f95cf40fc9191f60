import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { pagePath, pageUrl } from "../../base/address/pages";
import { type Variant, VARIANTS } from "../../model/rules";
import { Button } from "../../base/ui/Button";
import { GUIDE_VARIANT } from "../../model/content/guide";

/** The URL of a game against the computer's lowest level. */
export function firstGameUrl(variant: Variant): string {
  return pageUrl("play", { variant, level: "1" });
}

/** Links at the top of the guide that skip to the course or to a game. */
export function Shortcuts(): VNode {
  return (
    <div class="button-row needs-script">
      <Button look="primary" label={t("guide-to-course")} href={pagePath("guide-course")} />
      <Button icon="play" label={t("guide-to-game")} href={firstGameUrl(GUIDE_VARIANT)} />
    </div>
  );
}

export function PlayLinks(): VNode {
  const [main, ...others] = VARIANTS;
  return (
    <div class="play-links">
      <Button look="primary" icon="play" label={t("guide-first-game")} href={firstGameUrl(main)} />
      <div class="button-row">
        {others.map((variant) => (
          <Button key={variant} label={t(`variant-${variant}`)} href={firstGameUrl(variant)} />
        ))}
      </div>
      <Button icon="globe" label={t("guide-invite")} href={pageUrl("home", { mode: "online" })} />
    </div>
  );
}

/** Ends the page about one variant. */
export function VariantLinks({ variant }: { variant: Variant }): VNode {
  const label = t("guide-variant-game", { variant: t(`variant-${variant}-full`) });
  const invitation = pageUrl("home", { mode: "online", variant });
  return (
    <div class="play-links">
      <Button look="primary" icon="play" label={label} href={firstGameUrl(variant)} />
      <div class="button-row">
        <Button label={t("guide-variant-puzzles")} href={pageUrl("puzzles", { variant })} />
        <Button icon="globe" label={t("guide-invite")} href={invitation} />
      </div>
    </div>
  );
}
