import type { TargetedEvent, TargetedKeyboardEvent, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type PageName, pagePath } from "../../base/address/pages";
import { type Language, LANGUAGE_NAMES, language, t } from "../../base/i18n";
import { rememberLanguage } from "../../base/i18n/preference";
import { Icon } from "../../base/ui/Icon";

interface Props {
  page: PageName;
  languages: readonly Language[];
}

/** A link to the other language if there are two, and a menu if there are more. */
export function LanguageSwitch({ page, languages }: Props): VNode {
  const [other, ...more] = languages.filter((code) => code !== language());
  return other && more.length === 0 ? (
    <LanguageLink page={page} to={other} />
  ) : (
    <LanguageMenu page={page} languages={languages} />
  );
}

/** A `<details>` of links works without script. The script only adds the usual ways to close it. */
function LanguageMenu({ page, languages }: Props): VNode {
  const menu = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const closeIfOutside = ({ target }: Event): void => {
      if (menu.current && !menu.current.contains(target as Node)) menu.current.open = false;
    };
    const listening = new AbortController();
    for (const type of ["pointerdown", "focusin"]) {
      document.addEventListener(type, closeIfOutside, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  const closeOnEscape = (event: TargetedKeyboardEvent<HTMLDetailsElement>): void => {
    if (event.key !== "Escape") return;
    event.currentTarget.open = false;
    event.currentTarget.querySelector("summary")?.focus();
  };
  return (
    <details class="language-menu" ref={menu} onKeyDown={closeOnEscape}>
      <summary aria-label={t("language-menu")} title={t("language-menu")}>
        <Icon name="globe" />
      </summary>
      <ul>
        {languages.map((code) => (
          <li key={code}>
            <LanguageLink page={page} to={code} />
          </li>
        ))}
      </ul>
    </details>
  );
}

function LanguageLink({ page, to }: { page: PageName; to: Language }): VNode {
  const path = pagePath(page === "404" || page === "game" ? "home" : page, to);
  const follow = (event: TargetedEvent<HTMLAnchorElement>): void => {
    rememberLanguage(to);
    if (page === "game") {
      // An online game has one address, which the server answers in the remembered language.
      event.preventDefault();
      location.reload();
    } else {
      event.currentTarget.href = path + location.search + location.hash;
    }
  };
  return (
    <a
      class="language"
      href={path}
      lang={to}
      hreflang={to}
      aria-current={to === language() ? "true" : undefined}
      onClick={follow}
    >
      {LANGUAGE_NAMES[to]}
    </a>
  );
}
