import AxeBuilder from "@axe-core/playwright";
import {
  test as base,
  type BrowserContext,
  expect,
  type Locator,
  type Page,
} from "@playwright/test";

export { expect };

/** Collects uncaught errors, breaches of the content security policy, and requests to other hosts. */
export function watchErrors(context: BrowserContext) {
  const errors: string[] = [];
  context.on("weberror", (event) => errors.push(String(event.error().stack)));
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) errors.push(message.text());
  });
  context.on("request", (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol.startsWith("http") && hostname !== "127.0.0.1") errors.push(request.url());
  });
  return errors;
}

/** Runs in the page. Until settings are stored, they read as no warning and quick replies. */
function setQuickSettings() {
  const getItem = Reflect.get(Storage.prototype, "getItem");
  Storage.prototype.getItem = function (key) {
    const text = getItem.call(this, key);
    return (
      text ??
      (key === "naname.settings" ? '{"v":2,"data":{"coach":false,"quickReplies":true}}' : null)
    );
  };
}

/**
 * Playwright's `test`, failing on any error in the page. Most tests play any legal move, so they do
 * without a newcomer's warning and the computer's pauses, unless they set the option `newcomer`.
 */
export const test = base.extend<{ newcomer: boolean }>({
  newcomer: [false, { option: true }],
  context: async ({ context, newcomer }, use) => {
    if (!newcomer) await context.addInitScript(setQuickSettings);
    const errors = watchErrors(context);
    await use(context);
    expect(errors).toEqual([]);
  },
});

/** Waits until the page's script has taken over from its static HTML. */
export async function ready(page: Page) {
  await page
    .locator("html[data-ready]:not(:has(.game[aria-busy], [data-static]))")
    .waitFor({ state: "attached" });
}

export async function visit(page: Page, path: string) {
  await page.goto(path);
  await ready(page);
}

export function button(within: Page | Locator, name: string) {
  return within.getByRole("button", { name, exact: true });
}

/** Runs axe: its usual rules and those of WCAG 2.2 AA, or else only the rules named. */
export async function expectAccessible(page: Page, ...only: string[]) {
  const rules =
    only.length > 0 ? { runOnly: only } : { rules: { "target-size": { enabled: true } } };
  // No page has frames, so axe needs no second tab. It is slow to describe what passes.
  const axe = new AxeBuilder({ page }).setLegacyMode();
  const { violations } = await axe.options({ ...rules, resultTypes: ["violations"] }).analyze();
  const found = violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)]);
  expect(found, page.url()).toEqual([]);
}

/** Returns a function that lists everything announced to screen readers from now on. */
export async function recordAnnouncements(page: Page) {
  const said = await page.locator("#announcer").evaluateHandle((announcer) => {
    const texts: string[] = [];
    new MutationObserver((changes) => {
      for (const { addedNodes } of changes) addedNodes.forEach((p) => texts.push(p.textContent!));
    }).observe(announcer, { childList: true });
    return texts;
  });
  return () => said.jsonValue();
}
