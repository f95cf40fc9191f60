import type { ComponentChildren, VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import { FALLBACK_LANGUAGE, LANGUAGE_NAMES, LANGUAGES, language, t } from "../src/base/i18n";
import { isSharedByLink, type PageName, pagePath } from "../src/base/address/pages";
import { pageSource, pageSourceFolder } from "../src/app/shell/loadPage";
import type { PageModule } from "../src/app/shell/loadPage";
import { Header } from "../src/app/shell/Header";
import { Layout } from "../src/app/shell/Layout";
import { messageGroupOf } from "../src/base/i18n/groups";
import { type Assets, assetsOf, fileOf, type Manifest } from "./assets";
import { THEME_COLOR } from "./offline";

function Head({ assets, children }: { assets: Assets; children: ComponentChildren }): VNode {
  return (
    <head>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <meta name="color-scheme" content="light dark" />
      <link rel="icon" href="/icon.svg" type="image/svg+xml" />
      {children}
      {assets.styles.map((href) => (
        <link rel="stylesheet" href={href} />
      ))}
      <script type="module" src={assets.script} />
      {assets.modules.map((href) => (
        <link rel="modulepreload" href={href} />
      ))}
    </head>
  );
}

/**
 * What search engines and chat apps read. The tags that need the site's public address are added
 * later, by `src/site/head.rs`, which finds these by their exact form.
 */
function Metadata({ name }: { name: PageName }): VNode {
  const [title, description] = [t(`page-${name}-title`), t(`page-${name}-description`)];
  const hasOneAddress = !isSharedByLink(name) && name !== "404";
  const isIndexed = hasOneAddress && name !== "progress" && name !== "library";
  const locale = `${language()}_${new Intl.Locale(language()).maximize().region ?? ""}`;
  return (
    <>
      <title>{title}</title>
      <meta name="description" content={description} />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content="Naname" />
      {/* A game's or tournament's preview is in its link's language, which may not be the page's. */}
      {!isSharedByLink(name) && <meta property="og:locale" content={locale} />}
      <meta name="twitter:card" content="summary" />
      {hasOneAddress &&
        LANGUAGES.map((other) => (
          <link rel="alternate" hreflang={other} href={pagePath(name, other)} />
        ))}
      {!isIndexed && <meta name="robots" content="noindex" />}
    </>
  );
}

function html(root: VNode): string {
  return `<!doctype html>${renderToString(root)}\n`;
}

/** A whole page in the current language. */
export function pageHtml(name: PageName, page: PageModule, manifest: Manifest): string {
  const lazy = [
    pageSource(name),
    `virtual:messages-${messageGroupOf(pageSourceFolder(name))}/${language()}`,
    ...(page.lazySources?.() ?? []),
  ];
  const rules = fileOf(manifest, "src/generated/rules_bg.wasm");
  return html(
    <html lang={language()} data-page={name} data-root="/">
      <Head assets={assetsOf(manifest, "src/app/shell/main.tsx", ...lazy)}>
        <Metadata name={name} />
        <link rel="manifest" href={`/${language()}/app.webmanifest`} />
        <link rel="apple-touch-icon" href="/icon-192.png" />
        {Object.entries(THEME_COLOR).map(([theme, colour]) => (
          <meta name="theme-color" content={colour} media={`(prefers-color-scheme: ${theme})`} />
        ))}
        <script
          src={fileOf(manifest, "src/app/shell/prepaint.ts")}
          data-worker={fileOf(manifest, "src/app/shell/warmUpIntl.ts").split("/").at(-1)}
        />
        <script defer src={fileOf(manifest, "src/app/shell/unsupported.ts")} />
        {/* A page that is drawn while half parsed would move as the rest arrives. Chromium waits only
            for the start of the element that is named, so that must follow the content. */}
        <link rel="expect" href="#after-app" {...{ blocking: "render" }} />
        <link rel="preload" as="fetch" crossorigin="anonymous" href={rules} />
        {page.Head && <page.Head />}
      </Head>
      <body>
        <div id="header">
          <Header page={name} />
        </div>
        <div id="app">
          <Layout page={name}>
            <page.Page />
          </Layout>
        </div>
        <div id="after-app" hidden>
          <p id="unsupported-old">{t("browser-too-old")}</p>
          <p id="unsupported-webassembly">{t("browser-no-webassembly")}</p>
        </div>
      </body>
    </html>,
  );
}

/**
 * The root page for a static host, which cannot choose a language by itself. A chat app does not
 * follow its redirect, so it has the home page's preview, in the current language.
 */
export function redirectHtml(assets: Assets): string {
  return html(
    <html lang={FALLBACK_LANGUAGE} data-root="/">
      <Head assets={assets}>
        <Metadata name="home" />
      </Head>
      <body>
        <main>
          <h1>Naname</h1>
          {LANGUAGES.map((other) => (
            <p lang={other}>
              <a href={pagePath("home", other)}>{LANGUAGE_NAMES[other]}</a>
            </p>
          ))}
        </main>
      </body>
    </html>,
  );
}
