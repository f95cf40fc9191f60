// Renders every page, in every language, into the site that Vite has bundled. It is run twice. With
// `--standalone` it writes the files that `naname site export` uses instead of the server's
// versions.
import "./start-rules";
import { readFileSync, rmSync } from "node:fs";
import { join, posix } from "node:path";
import { FALLBACK_LANGUAGE, LANGUAGES, loadLanguage } from "../src/base/i18n";
import { HAS_SERVER } from "../src/base/address/hasServer";
import { PAGE_NAMES, pageFolder } from "../src/base/address/pages";
import { loadPage } from "../src/app/shell/loadPage";
import { assetsOf, type Manifest } from "./assets";
import { pageHtml, redirectHtml } from "./document";
import { embedHtml } from "./embed-document";
import { compress, list, read, SITE, write } from "./files";
import { appManifest, notificationWords, serviceWorker } from "./offline";

async function render(manifest: Manifest): Promise<Map<string, string>> {
  await loadLanguage(FALLBACK_LANGUAGE);
  const pages = new Map([
    ["index.html", redirectHtml(assetsOf(manifest, "src/app/shell/redirect.ts"))],
  ]);
  for (const language of LANGUAGES) {
    await loadLanguage(language);
    pages.set(`${language}/app.webmanifest`, appManifest());
    pages.set(`${language}/embed/index.html`, await embedHtml(list()));
    for (const name of PAGE_NAMES) {
      const path = posix.join(language, pageFolder(name), "index.html");
      pages.set(path, pageHtml(name, await loadPage(name), manifest));
    }
  }
  return pages;
}

const pages = await render(JSON.parse(read(".vite/manifest.json").toString()) as Manifest);
if (HAS_SERVER) {
  const crates = readFileSync("src/generated/notices.txt");
  write("licenses.txt", Buffer.concat([read("licenses.txt"), crates]));
}

// The 404 page is not cached: it is never needed offline, and its status would fail the download.
// Nor is the embedded board, which keeps nothing on the device.
const bundled = list().filter((path) =>
  /^(assets\/(?!embed\.).*|icon.*|licenses\.txt)$/.test(path),
);
const offline = new Map<string, string | Buffer>([
  ...bundled.map((path): [string, Buffer] => [path, read(path)]),
  ...[...pages].filter(([path]) => !/\/(404|embed)\//.test(path)),
]);
const notifications: Record<string, Record<string, string>> = {};
for (const language of LANGUAGES) {
  await loadLanguage(language);
  notifications[language] = notificationWords();
}
pages.set("sw.js", serviceWorker(offline, notifications));

if (HAS_SERVER) {
  for (const [path, text] of pages) write(path, text);
} else {
  rmSync(join(SITE, ".vite"), { recursive: true });
  list().forEach(compress);
  for (const [path, text] of pages) {
    if (read(path).toString() !== text) write(`standalone/${path}`, text);
  }
}
