import { typeMove } from "../support/board";
import { testLayout } from "./states";

const TITLE = ".layout-title h1";

testLayout("an opening", [
  {
    name: "opening",
    reach: ({ open }) => open("/openings?opening=11-15+24-19"),
    shows: [TITLE, ".opening-verdict", ".stepper"],
  },
  {
    name: "trainer-wrong",
    reach: async ({ page, press }) => {
      await press("openings-train");
      await press("openings-train-start");
      await page.locator(".trainer [data-square]").first().waitFor();
      await typeMove(page, "12-16");
    },
    shows: [TITLE, ".feedback[data-tone=mistake]"],
    moves: true,
  },
]);
