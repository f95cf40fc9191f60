import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { beforeAll, expect, test } from "vitest";
import { loadLanguage } from "../../base/i18n";
import { LanguageSwitch } from "./LanguageSwitch";

beforeAll(() => loadLanguage("en"));

const render = (...languages: string[]) =>
  renderToString(h(LanguageSwitch, { page: "guide", languages }));

test("with two languages there is a link to the other", () => {
  expect(render("en", "ja")).toBe(
    '<a class="language" href="/ja/guide" lang="ja" hreflang="ja">日本語</a>',
  );
});

test("with three there is a menu of links, which marks the current one", () => {
  const html = render("en", "ja", "nl");
  expect(html).toMatch(/^<details[^>]*><summary aria-label="Language"/);
  expect(html.match(/(?<=href=")[^"]+/g)).toEqual(["/en/guide", "/ja/guide", "/nl/guide"]);
  expect(html.match(/\w+(?=" aria-current)/g)).toEqual(["en"]);
});
