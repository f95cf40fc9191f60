import type { TargetedEvent, VNode } from "preact";
import { isSharedByLink, type PageName, pagePath } from "../../base/address/pages";
import { type Language, LANGUAGE_NAMES, language, t } from "../../base/i18n";
import { rememberLanguage } from "../../base/i18n/preference";
import { Menu } from "./Menu";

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
    <Menu label={t("language-menu")} icon="globe">
      {languages.map((code) => (
        <li key={code}>
          <LanguageLink page={page} to={code} />
        </li>
      ))}
    </Menu>
  );
}

function LanguageLink({ page, to }: { page: PageName; to: Language }): VNode {
  const path = pagePath(page === "404" || isSharedByLink(page) ? "home" : page, to);
  const follow = (event: TargetedEvent<HTMLAnchorElement>): void => {
    rememberLanguage(to);
    if (isSharedByLink(page)) {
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
