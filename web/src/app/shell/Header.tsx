import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LANGUAGES, t } from "../../base/i18n";
import { isGuidePage, type PageName, pagePath } from "../../base/address/pages";
import { ROOT } from "../../base/address/root";
import { Button } from "../../base/ui/Button";
import { LanguageSwitch } from "./LanguageSwitch";
import { SettingsDialog } from "./SettingsDialog";

/** The pages in the header, each labelled by the message `nav-NAME`. */
const NAVIGATION = ["play", "guide", "lessons", "puzzles", "endgames", "analysis"] as const;

/** A detailed page of the guide is within the section that the link names, but is not its page. */
function currentState(link: PageName, page: PageName): "page" | "true" | undefined {
  if (link === page) return "page";
  return link === "guide" && isGuidePage(page) ? "true" : undefined;
}

export function Header({ page }: { page: PageName }): VNode {
  const [settingsOpen, setSettingsOpen] = useState(false);
  const link = (name: (typeof NAVIGATION)[number] | "progress"): VNode => (
    <a key={name} href={pagePath(name)} aria-current={currentState(name, page)}>
      {t(`nav-${name}`)}
    </a>
  );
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
          <div>{NAVIGATION.map(link)}</div>
          {link("progress")}
        </nav>
        <LanguageSwitch page={page} languages={LANGUAGES} />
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
