import { expect, test, visit } from "../support/test";

test.use({ viewport: { width: 375, height: 548 } });

const PAGES = ["", "/rules", "/course", "/strategy", "/mistakes", "/variants"].concat([
  "/pool",
  "/italian",
  "/spanish",
  "/czech",
]);

for (const language of ["en", "ja"]) {
  test(`each figure of the guide shows its board with its sentence in ${language}`, async ({
    page,
  }) => {
    for (const name of PAGES) {
      await visit(page, `/${language}/guide${name}`);
      const tooTall = await page.locator("figure:has(.diagram-note):visible").evaluateAll((all) => {
        const bar = document.querySelector(".chapter-bar")?.clientHeight ?? 0;
        const box = (figure: Element, part: string) =>
          figure.querySelector(part)!.getBoundingClientRect();
        return all
          .filter(
            (it) => box(it, ".diagram-note").bottom - box(it, ".board").top > innerHeight - bar,
          )
          .map(({ id }) => id);
      });
      expect(tooTall, name).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(375);
    }
  });
}
