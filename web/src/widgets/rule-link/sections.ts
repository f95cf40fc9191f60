// Where in the guide each rule is explained.
import { GUIDE_PAGES, type GuidePage, pagePath } from "../../base/address/pages";
import { GUIDE_VARIANT } from "../../model/content/guide";
import { type Variant, VARIANT_RULES } from "../../model/rules";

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
  king_must_capture: "king-must-capture",
  more_kings: "most-kings",
  kings_first: "kings-first",
  man_captures_king: "men-spare-kings",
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

/** The detailed page of each section that is linked to, unless the variant has a page of its own. */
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
    "draws",
  ],
  "guide-strategy": ["middle-game"],
  "guide-mistakes": ["mistake-flying"],
  "guide-italian": ["king-must-capture", "most-kings", "kings-first", "men-spare-kings"],
  "guide-notation": ["squares", "writing-moves"],
};

/** What holds in every variant, and so is not repeated on a variant's own page. */
const COMMON_SECTIONS = ["step", "compulsory", "multiple-jumps", "writing-moves", "middle-game"];

/** The sections that a variant's own page has under another heading. */
const OWN_ANCHORS: Record<string, string> = {
  "backward-captures": "jump",
  "crowning-ends-the-move": "crowning",
  international: "crowning",
  "mistake-flying": "king-moves",
};

/** The address of a section's full explanation, for a player of `variant`. */
export function sectionUrl(section: string, variant: Variant = GUIDE_VARIANT): string {
  let anchor =
    section === "king-moves" && VARIANT_RULES[variant].kingsFly ? "flying-kings" : section;
  const own = GUIDE_PAGES.find((name) => name === `guide-${variant}`);
  if (own && !COMMON_SECTIONS.includes(anchor))
    return `${pagePath(own)}#${OWN_ANCHORS[anchor] ?? anchor}`;
  // The rules in full say who starts, and when a game is drawn, only for the guide's own variant.
  if (anchor === "board" && variant !== GUIDE_VARIANT) anchor = variant;
  if (anchor === "draw-rules" && variant === GUIDE_VARIANT) anchor = "draws";
  const page = GUIDE_PAGES.find((name) => SECTIONS_BY_PAGE[name]?.includes(anchor));
  return `${pagePath(page ?? "guide-variants")}#${anchor}`;
}
