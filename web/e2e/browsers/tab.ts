// What a player does and sees, in any browser. Every step waits on a condition.
import { expect } from "@playwright/test";
import type { Driver } from "./driver";

/** Keeps the page's uncaught errors where they outlast a reload. WebDriver does not report them. */
const KEEP_ERRORS = `["error", "unhandledrejection", "securitypolicyviolation"].forEach((type) =>
  addEventListener(type, (event) => {
    const error = event.message ?? event.reason ?? event.violatedDirective;
    sessionStorage.errors = (sessionStorage.errors ?? "") + error + "\\n";
  }))`;

export class Tab {
  readonly driver: Driver;

  constructor(driver: Driver) {
    this.driver = driver;
  }

  /** Opens a path of the test server, or a whole address, without waiting for its script. */
  async goto(address: string) {
    await this.driver.goto(new URL(address, process.env["NANAME_URL"]).href);
  }

  async visit(address: string) {
    await this.goto(address);
    await this.ready();
  }

  async reload() {
    await this.driver.reload();
    await this.ready();
  }

  async ready() {
    await this.waitFor("html[data-ready]");
    await this.driver.evaluate(KEEP_ERRORS);
  }

  errors() {
    return this.driver.evaluate<string>(`sessionStorage.errors ?? ""`);
  }

  /** A property of each element that `selector` finds. */
  read(selector: string, property = "textContent") {
    const found = `document.querySelectorAll(${JSON.stringify(selector)})`;
    return this.driver.evaluate<string[]>(`[...${found}].map((element) => element.${property})`);
  }

  async waitFor(selector: string) {
    // It also tries again after an error, which a page gives while it is being replaced.
    const look = async () => expect(await this.read(selector), selector).not.toEqual([]);
    await expect(look).toPass({ intervals: [50, 100, 250], timeout: 60_000 });
  }

  async expectText(selector: string, text: string) {
    await expect.poll(async () => (await this.read(selector, "innerText")).join()).toContain(text);
  }

  expectPlies(plies: number) {
    return this.waitFor(`[data-plies="${plies}"]`);
  }

  async click(selector: string) {
    await this.waitFor(selector);
    await this.driver.click(selector);
  }

  async tap(...squares: string[]) {
    for (const name of squares) await this.click(`[data-square="${name}"]`);
  }

  /** A phone shows the field only after More. */
  async typeMove(text: string) {
    await this.waitFor(".move-input input");
    const [isShown] = await this.read(".move-input input", "checkVisibility()");
    if (!isShown) await this.click(".layout-more");
    await this.driver.submit(".move-input input", text);
  }
}
