import { expect, test } from "vitest";
import { readPosition, replay } from "../../model/rules";
import { premoveRefusal, premoveStep, routeOfPremove, typedPremove } from "./premove";

test("a tap on one's own piece is a recapture only if the opponent can make it one", () => {
  const fen = readPosition("english").fen;
  const { position } = replay({ variant: "english", fen, moves: ["11-15", "22-18"] });
  expect(premoveStep(position, "25", "18", false)).toEqual({ premove: ["25", "18"] });
  expect(premoveStep(position, "26", "18", false)).toEqual({ hold: "18" });
  expect(premoveStep(position, "25", "21", false)).toEqual({ hold: "21" });
});

test("a typed premove keeps its route when the ends fit two captures", () => {
  const position = readPosition("english", "B:W31:B1,18,19,26,27");
  const premove = typedPremove(position, "31x24x15")!;
  const next = readPosition("english", position.routes[0]!.after);
  expect(routeOfPremove(next, premove)?.squares).toEqual(["31", "24", "15"]);
  expect(typedPremove(position, "nonsense")).toBeUndefined();
  expect(premoveRefusal(position, "nonsense")).toBe("malformed_move");
  expect(premoveRefusal(position, "31-1")).toBe("premove");
});
