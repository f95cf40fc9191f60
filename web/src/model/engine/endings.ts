// Hands the engine the endgame tables, which another worker builds.
import type { Position } from "../rules";
import { covers, files } from "../tables";
import { engine } from ".";
import { causeOf, lacking } from "./errors";

/** Resolves once the engine has the tables for `position`, and tells whether any are new to it. */
export async function bringTables(position: Position): Promise<boolean> {
  const { variant, fen } = position;
  if (!covers(position) || (await engine.ask((calls) => calls.hasTables(variant, fen)))) {
    return false;
  }
  const built = await files(variant, fen).catch((error: unknown) => {
    throw causeOf(error) === "crashed" ? error : lacking("tables", error);
  });
  await engine.ask((calls) => calls.addTables(variant, built));
  return true;
}
