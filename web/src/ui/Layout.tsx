import { useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren, TargetedEvent, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { LANGUAGE_NAMES, language, t } from "../i18n";
import { rememberLanguage } from "../i18n/preference";
import { NAVIGATION, type PageName, pagePath } from "../pages";
import { ROOT } from "../root";
import { dismissTrouble, storageTrouble } from "../storage";
import { settings } from "../storage/settings";
import { announcements } from "./announce";
import { Button } from "./Button";
import { keepFocus } from "./focus";
import { SettingsDialog } from "./SettingsDialog";

/** What surrounds every page. */
export function Layout({ page, children }: { page: PageName; children: ComponentChildren }): VNode {
  useSignalEffect(() => {
    const { theme, board } = settings.value;
    Object.assign(document.documentElement.dataset, { theme, board });
  });
  useLayoutEffect(keepFocus, []);
  return (
    <>
      <Header page={page} />
      <main id="main">
        <p id="load-failed" class="banner" role="alert" hidden>
          {t("load-failed")}
        </p>
        <StorageBanner />
        {children}
      </main>
      <footer class="site-footer">
        <span>{t("footer")}</span>
        <a href={`${ROOT}licenses.txt`}>{t("licences")}</a>
      </footer>
      <Announcer />
    </>
  );
}

function Header({ page }: { page: PageName }): VNode {
  const settingsOpen = useSignal(false);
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
          onClick={() => (settingsOpen.value = true)}
        />
      </header>
      {settingsOpen.value && <SettingsDialog onClose={() => (settingsOpen.value = false)} />}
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

function StorageBanner(): VNode | null {
  if (!storageTrouble.value) return null;
  return (
    <p class="banner" role="alert">
      {t(`storage-${storageTrouble.value}`)}
      <Button look="icon" icon="close" label={t("close")} onClick={dismissTrouble} />
    </p>
  );
}

function Announcer(): VNode {
  return (
    <div id="announcer" class="visually-hidden" role="log" aria-live="polite">
      {announcements.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
