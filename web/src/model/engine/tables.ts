// Passes the endgame tables, which another worker builds, to the engine.
import type { Position } from "../rules";
import { tablesCover, tableFiles } from "../tables";
import { engine } from ".";
import { causeOf, engineError } from "./errors";

/** Resolves once the engine has the tables for `position`. Returns whether any were newly added. */
export async function loadTables(position: Position): Promise<boolean> {
  const { variant, fen } = position;
  if (!tablesCover(position) || (await engine.call((calls) => calls.hasTables(variant, fen)))) {
    return false;
  }
  const built = await tableFiles(variant, fen).catch((error: unknown) => {
    throw causeOf(error) === "crashed" ? error : engineError("tables", error);
  });
  await engine.call((calls) => calls.addTables(variant, built));
  return true;
}
