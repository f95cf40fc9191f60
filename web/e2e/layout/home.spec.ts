import { tap } from "../support/board";
import { testLayout } from "./states";

const home = { scrolls: true, shows: [".home h1", ".home-summary", ".home-start [type=submit]"] };

testLayout("the home page", [
  { ...home, name: "home", reach: ({ open }) => open("/") },
  { ...home, name: "home-refusal", reach: ({ page }) => tap(page, "1") },
  {
    ...home,
    name: "home-second",
    moves: true,
    reach: ({ open }) => open("/?variant=international&side=second&level=10&clock=15+10"),
  },
  { ...home, name: "home-online", moves: true, reach: ({ open }) => open("/?mode=online") },
]);
