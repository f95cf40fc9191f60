// The library has no board, so its states are looked at without `testLayout`.
import { fenAfter, importFile, listed } from "../support/library";
import { expect, test, visit } from "../support/test";
import { layoutFaults } from "./faults";
import { resize } from "./states";

const SIZES = ["1280x720", "768x1024", "375x548", "740x340", "320x256"];

const LONG = "Wereldkampioenschap".repeat(4);
const GAME = `[Event "${LONG}"] [Black "${LONG}"] [White "田中"] [GameType "21"] 11-15 23-19 1-0\n`;

for (const language of ["en", "ja"]) {
  test(`the library fits every screen in ${language}`, async ({ page }) => {
    const faults: string[] = [];
    const look = async (name: string, ...shows: string[]) => {
      for (const selector of shows) await page.locator(selector).first().waitFor();
      for (const size of SIZES) {
        await resize(page, size);
        const found = await layoutFaults(page, { shows, scrolls: true, moves: true });
        faults.push(...found.map((fault) => `${name}, ${size}: ${fault}`));
      }
    };
    await visit(page, `/${language}/library`);
    await look("empty", ".title-row .button", ".library-empty .button");
    await importFile(page, `${LONG}.pdn`, GAME.repeat(3));
    await listed(page).first().getByRole("checkbox").check();
    await look("selected", ".library-head :is(h2, .button)", ".library-actions .button");
    const fen = fenAfter("english", "11-15");
    await visit(page, `/${language}/library?${new URLSearchParams({ only: "duplicates", fen })}`);
    await look("filtered", ".library-filters :is(input, select)", ".library-games .chip");
    await importFile(page, "games.zip", Buffer.from("PK\x03\x04\0\0\0\0"));
    await look("refused", ".library-notices .banner");
    expect(faults).toEqual([]);
  });
}
