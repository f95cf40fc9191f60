// A player who presses things at random, and is interrupted at random.
import type { Locator, Page } from "@playwright/test";
import { centreOf, finger } from "../support/double-tap";
import { expect, test } from "../support/test";
import { settled } from "./pages";

const CONTROLS =
  ":is(button, a[href^='/'], summary, .choice label, select):visible" +
  ":not([data-square], [aria-disabled=true], [disabled], [download], [target], .move-input *)";

export type Random = (below: number) => number;

/** Park and Miller's generator. It is also run in the page, so it refers to nothing outside. */
export function seeded(seed: number): Random {
  let state = (seed % 2147483646) + 1;
  const next = (below: number) => (state = (state * 48271) % 2147483647) % below;
  // The first few numbers from neighbouring seeds are alike.
  for (let skipped = 0; skipped < 4; skipped++) next(1);
  return next;
}

async function pick(random: Random, options: Locator) {
  const count = await options.count();
  return count > 0 ? options.nth(random(count)) : undefined;
}

/** Taps out a legal move, if it finds one. */
export async function playMove(random: Random, within: Locator) {
  const targets = within.getByRole("button", { name: /can move here|ここへ動かせます/ });
  const squares = await within
    .locator(".grabbable")
    .evaluateAll((all) => all.map((it) => it.dataset["square"]));
  const start = random(squares.length || 1);
  for (const name of [...squares.slice(start), ...squares.slice(0, start)]) {
    // A refusal's message may cover the square, so dispatch the event instead of clicking a point.
    await within.locator(`[data-square="${name}"]`).first().dispatchEvent("click");
    if ((await targets.count()) === 0) continue;
    for (let hops = 0; hops < 12; hops++) {
      const target = await pick(random, targets);
      if (!target) return;
      await target.dispatchEvent("click");
    }
    return;
  }
}

export class Walker {
  constructor(
    private readonly page: Page,
    private readonly random: Random,
    /** The part of the page whose controls are pressed. */
    private readonly area: string,
  ) {}

  /** Two actions, and then one interruption. */
  async step() {
    const ways = {
      move: () => this.move(),
      press: () => this.press(),
      doubleTap: () => this.doubleTap(),
      reload: () => this.reload(),
      back: () => this.leaveAndReturn(),
      language: () => this.changeLanguage(),
    };
    const actions = ["move", "move", "press", "press", "doubleTap"] as const;
    const interruptions = ["reload", "back", "language"] as const;
    for (const kinds of [actions, actions, interruptions]) {
      const kind = kinds[this.random(kinds.length)]!;
      await test.step(kind, ways[kind]);
    }
  }

  private async move() {
    await settled(this.page);
    const board = this.page.locator(this.area).locator(".board:has(.grabbable)").first();
    if ((await board.count()) === 0 || (await this.dialog().count()) > 0) return this.press();
    await playMove(this.random, board);
  }

  private press() {
    return this.useControl(async (control) => {
      const options = await control.locator("option").count();
      if (options > 0) await control.selectOption({ index: this.random(options) });
      else await control.click();
    });
  }

  /** The second tap comes after the page has changed, and carries a time just after the first. */
  private doubleTap() {
    const { page } = this;
    return this.useControl(async (control) => {
      if ((await control.locator("option").count()) > 0) return;
      const [touch, point] = [await finger(page), await centreOf(control)];
      const tapped = await control.evaluate((it) => it.textContent);
      await this.follow(control, () => touch(point));
      await settled(page);
      const pressed = await page.evaluateHandle(() => {
        const texts: (string | null)[] = [];
        const note = ({ target }: Event) => {
          const hit = (target as Element).closest("button, a, summary, label, dialog");
          if (hit) texts.push(hit.textContent);
        };
        document.addEventListener("click", note, { capture: true, once: true });
        return texts;
      });
      await touch(point, 150);
      for (const text of await pressed.jsonValue()) expect(text, "the second tap").toBe(tapped);
    }, false);
  }

  /** If the control leads to another page, Back must find this one as it was. */
  private async useControl(use: (control: Locator) => Promise<void>, follows = true) {
    const { page } = this;
    const before = await settled(page);
    const within = (await this.dialog().count()) > 0 ? this.dialog() : page.locator(this.area);
    const control = await pick(this.random, within.locator(CONTROLS));
    if (!control) return;
    const name = await control.evaluate((it) => it.textContent || it.ariaLabel);
    await test.step(`“${name}”`, () =>
      follows ? this.follow(control, () => use(control)) : use(control));
    if ((await settled(page)).page === before.page) return;
    await page.goBack();
    await this.expectUnchanged(before);
  }

  /** Waits for the next page, if the control opens one. */
  private async follow(control: Locator, act: () => Promise<unknown>) {
    const leaves = await control.evaluate((it) =>
      it.matches(
        "a:not([href*='#']), .opening a, .review-exits button, " +
          ":is(.setup, .home-start, .train-form) [type=submit]:not([aria-disabled])",
      ),
    );
    await Promise.all([leaves && this.page.waitForEvent("load"), act()]);
  }

  private reload() {
    return this.interrupt(() => this.page.reload());
  }

  private leaveAndReturn() {
    return this.interrupt(async () => {
      await this.page.goto("/licenses.txt");
      await this.page.goBack();
    });
  }

  private changeLanguage() {
    const link = this.page.locator("a.language");
    return this.interrupt(async () => {
      // On a short phone, the header gives way while More is open.
      if (await link.isHidden()) await this.page.locator(".layout-more").click();
      await Promise.all([this.page.waitForEvent("load"), link.click()]);
    });
  }

  private async interrupt(act: () => Promise<unknown>) {
    if ((await this.dialog().count()) > 0) await this.page.keyboard.press("Escape");
    const before = await settled(this.page);
    await act();
    await this.expectUnchanged(before);
  }

  private async expectUnchanged(before: Awaited<ReturnType<typeof settled>>) {
    await expect.poll(() => settled(this.page), { message: this.page.url() }).toEqual(before);
  }

  private dialog() {
    return this.page.locator("dialog[open]").last();
  }
}
