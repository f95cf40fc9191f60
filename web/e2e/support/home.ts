// The choices for a new game on the home page.
import type { Page } from "@playwright/test";

type Name = string | RegExp;

export async function openSetup(page: Page) {
  const setup = page.locator(".setup");
  if (!(await setup.isVisible())) await page.locator("button.home-summary").click();
  await setup.waitFor();
  return setup;
}

/** Checks the options with these names, and leaves the dialog open. */
export async function choose(page: Page, ...names: Name[]) {
  const setup = await openSetup(page);
  for (const name of names) await setup.getByRole("radio", { name }).check();
}

/** Makes the choices, and presses the dialog's main button. */
export async function startGame(page: Page, ...names: Name[]) {
  await choose(page, ...names);
  await page.locator(".setup [type=submit]").click();
}
