import { renderToString } from "preact-render-to-string";
import loadMessages from "virtual:messages";
import { language, t } from "../src/base/i18n";

/**
 * The page that other sites put in a frame, in the current language. `files` are the site's. The page
 * has no alternates, which keeps it out of the sitemap.
 */
export async function embedHtml(files: string[]): Promise<string> {
  const asset = (extension: string): string => {
    const path = files.find((it) => it.startsWith("assets/embed.") && it.endsWith(extension));
    if (!path) throw new Error(`the embedded board has no ${extension} file`);
    return `/${path}`;
  };
  const { default: messages } = await loadMessages(`embed/${language()}`);
  const json = JSON.stringify(messages).replaceAll("<", "\\u003c");
  return `<!doctype html>${renderToString(
    <html lang={language()} data-root="/">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <link rel="icon" href="/icon.svg" type="image/svg+xml" />
        <title>{t("embed-page-title")}</title>
        <meta name="robots" content="noindex" />
        <link rel="stylesheet" href={asset(".css")} />
        <script defer src={asset(".js")} />
      </head>
      <body>
        <div id="app">
          <noscript>{t("embed-needs-script")}</noscript>
        </div>
        <script id="messages" type="application/json" dangerouslySetInnerHTML={{ __html: json }} />
      </body>
    </html>,
  )}\n`;
}
