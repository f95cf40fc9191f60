// Where in the guide each rule is explained.
import { GUIDE_PAGES, type GuidePage, pagePath } from "../../base/address/pages";

/** By the code of the refusal. One that needs no explaining, such as `game_over`, has none. */
export const REFUSAL_SECTIONS: Record<string, string> = {
  not_your_piece: "board",
  blocked: "step",
  not_diagonal: "step",
  king_not_diagonal: "king-moves",
  occupied: "jump",
  capture_required: "compulsory",
  must_continue: "multiple-jumps",
  longer_capture: "majority",
  man_moves_backwards: "step",
  man_captures_backwards: "jump",
  man_too_far: "step",
  king_does_not_fly: "mistake-flying",
  jumps_own_piece: "jump",
  jumps_two_pieces: "jump",
  jumps_twice: "turkish-strike",
  must_land_to_continue: "flying-kings",
  crowning_ends_move: "crowning-ends-the-move",
  nothing_to_jump: "multiple-jumps",
  no_such_capture: "multiple-jumps",
  malformed_move: "writing-moves",
  no_such_square: "squares",
};

/** The detailed page of each section that is linked to. The overview has them all, in brief. */
const SECTIONS_BY_PAGE: Partial<Record<GuidePage, string[]>> = {
  "guide-rules": [
    "board",
    "step",
    "jump",
    "compulsory",
    "multiple-jumps",
    "crowning",
    "king-moves",
    "crowning-ends-the-move",
  ],
  "guide-strategy": ["middle-game"],
  "guide-mistakes": ["mistake-flying"],
  "guide-variants": [
    "backward-captures",
    "flying-kings",
    "crowning-in-passing",
    "international",
    "majority",
    "turkish-strike",
  ],
  "guide-notation": ["squares", "writing-moves"],
};

/** The address of a section's full explanation. */
export function sectionUrl(section: string): string {
  const page = GUIDE_PAGES.find((name) => SECTIONS_BY_PAGE[name]?.includes(section));
  return `${pagePath(page ?? "guide")}#${section}`;
}
