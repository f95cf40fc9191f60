// The fields of a diagram, which the guide and the lessons share.
import * as v from "valibot";
import { VARIANTS } from "../src/generated/variants.ts";
import { GUIDE_VARIANT } from "../src/model/content/guide.ts";

export const Moves = v.pipe(
  v.string(),
  v.transform((text) => text.split(" ").filter(Boolean)),
);
const Flag = v.optional(v.boolean(), false);

/** The schema drops the fields that only the tests read, such as the list of legal moves. */
export const DiagramFields = v.object({
  variant: v.optional(v.picklist(VARIANTS), GUIDE_VARIANT),
  fen: v.optional(v.string()),
  after: v.optional(Moves, ""),
  lines: v.optional(v.array(v.object({ moves: Moves, wrong: Flag })), []),
  refused: v.pipe(
    v.optional(v.record(v.string(), v.string()), {}),
    v.maxEntries(1),
    v.transform((refused) => Object.entries(refused).map(([move, code]) => ({ move, code }))[0]),
  ),
  marks: v.optional(v.array(v.string()), []),
  arrows: Flag,
  free: Flag,
  names: Flag,
});
