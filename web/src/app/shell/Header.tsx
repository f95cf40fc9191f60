import type { TargetedEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { LANGUAGE_NAMES, language, t } from "../../base/i18n";
import { rememberLanguage } from "../../base/i18n/preference";
import { type PageName, pagePath } from "../../base/address/pages";
import { ROOT } from "../../base/address/root";
import { Button } from "../../base/ui/Button";
import { SettingsDialog } from "./SettingsDialog";

/** The pages in the header, each labelled by the message `nav-NAME`. */
const NAVIGATION = ["play", "guide", "puzzles", "endgames", "analysis"] as const;

export function Header({ page }: { page: PageName }): VNode {
  const [settingsOpen, setSettingsOpen] = useState(false);
  return (
    <>
      <header class="site-header">
        <a class="skip" href="#main">
          {t("skip")}
        </a>
        <a class="brand" href={pagePath("home")}>
          <img src={`${ROOT}icon.svg`} alt="" width="28" height="28" />
          <span>Naname</span>
        </a>
        <nav aria-label={t("nav")}>
          {NAVIGATION.map((name) => (
            <a key={name} href={pagePath(name)} aria-current={name === page ? "page" : undefined}>
              {t(`nav-${name}`)}
            </a>
          ))}
        </nav>
        <LanguageLink page={page} />
        <Button
          look="icon"
          icon="settings"
          label={t("settings")}
          onClick={() => setSettingsOpen(true)}
        />
      </header>
      {settingsOpen && <SettingsDialog onClose={() => setSettingsOpen(false)} />}
    </>
  );
}

function LanguageLink({ page }: { page: PageName }): VNode {
  const other = language() === "ja" ? "en" : "ja";
  const path = pagePath(page === "404" || page === "game" ? "home" : page, other);
  const follow = (event: TargetedEvent<HTMLAnchorElement>): void => {
    rememberLanguage(other);
    if (page === "game") {
      // An online game has one address, which the server answers in the remembered language.
      event.preventDefault();
      location.reload();
    } else {
      event.currentTarget.href = path + location.search + location.hash;
    }
  };
  return (
    <a class="language" href={path} lang={other} hreflang={other} onClick={follow}>
      {LANGUAGE_NAMES[other]}
    </a>
  );
}
