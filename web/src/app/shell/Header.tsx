import { render, type VNode } from "preact";
import { useState } from "preact/hooks";
import { LANGUAGES, t } from "../../base/i18n";
import { HAS_SERVER } from "../../base/address/hasServer";
import { isGuidePage, PAGE_NAMES, type PageName, pagePath } from "../../base/address/pages";
import { ROOT } from "../../base/address/root";
import { Button } from "../../base/ui/Button";
import { Disc, TileText } from "../../base/ui/Tile";
import { LanguageSwitch } from "./LanguageSwitch";
import { Menu } from "./Menu";
import { SettingsDialog } from "./SettingsDialog";
import { TurnBadge } from "./TurnBadge";

/** The pages in the header, with their icons. Each has the messages `nav-NAME` and `nav-NAME-note`. */
const ALL_NAVIGATION = [
  ["play", "play"],
  ["tournaments", "trophy"],
  ["guide", "book"],
  ["lessons", "steps"],
  ["puzzles", "puzzle"],
  ["openings", "branch"],
  ["endgames", "crown"],
  ["analysis", "search"],
  ["library", "folder"],
  ["progress", "graph"],
] as const;

const NAVIGATION = ALL_NAVIGATION.filter(([name]) => PAGE_NAMES.includes(name));

/** A tournament, or a detailed page of the guide, is within the section that the link names, but is not its page. */
function currentState(link: PageName, page: PageName): "page" | "true" | undefined {
  if (link === page) return "page";
  if (link === "tournaments" && page === "tournament") return "true";
  return link === "guide" && isGuidePage(page) ? "true" : undefined;
}

/** The header is a tree of its own, so that it does not add to the task of a page's first render. */
export function renderHeader(page: PageName): void {
  const place = document.getElementById("header");
  if (place) render(<Header page={page} />, place);
}

export function Header({ page }: { page: PageName }): VNode {
  const [settingsOpen, setSettingsOpen] = useState(false);
  return (
    <>
      <header class="site-header">
        <a class="skip" href="#main">
          {t("skip")}
        </a>
        <a class="brand" href={pagePath("home")}>
          <img src={`${ROOT}icon.svg`} alt="" width="30" height="30" />
          <span>Naname</span>
          <small lang="ja" aria-hidden="true">
            ななめ
          </small>
        </a>
        <nav class="site-pages" aria-label={t("nav")}>
          {NAVIGATION.map(([name]) => (
            <a key={name} href={pagePath(name)} aria-current={currentState(name, page)}>
              {t(`nav-${name}`)}
            </a>
          ))}
        </nav>
        <div class="header-badge">{HAS_SERVER && !import.meta.env.SSR && <TurnBadge />}</div>
        <LanguageSwitch page={page} languages={LANGUAGES} />
        <Button
          look="icon"
          icon="settings"
          label={t("settings")}
          onClick={() => setSettingsOpen(true)}
        />
        <nav class="site-menu" aria-label={t("nav")}>
          <Menu label={t("menu")} icon="list">
            {NAVIGATION.map(([name, icon]) => (
              <li key={name}>
                <a href={pagePath(name)} aria-current={currentState(name, page)}>
                  <Disc icon={icon} />
                  <TileText title={t(`nav-${name}`)} note={t(`nav-${name}-note`)} />
                </a>
              </li>
            ))}
          </Menu>
        </nav>
      </header>
      {settingsOpen && <SettingsDialog onClose={() => setSettingsOpen(false)} />}
    </>
  );
}
