import { nextTask } from "../../base/ui/nextTask";
import { DEFAULT_VARIANT, readPosition, replay, startRules } from ".";

/**
 * Starts the rules and plays a move. The browser compiles each function at its first call, which
 * would otherwise add to the long task of reading a whole game.
 */
export async function warmUpRules(): Promise<void> {
  await startRules();
  await nextTask();
  const { variant, fen, routes } = readPosition(DEFAULT_VARIANT);
  await nextTask();
  replay({ variant, fen, moves: routes.slice(0, 1).map(({ text }) => text) });
  await nextTask();
}
