import { nextTask } from "../../base/ui/nextTask";
import { DEFAULT_VARIANT, layoutOf, readPosition, replay, startRules } from ".";

let warming: Promise<void> | undefined;

async function playMove(): Promise<void> {
  await startRules();
  await nextTask();
  layoutOf(DEFAULT_VARIANT);
  await nextTask();
  const { variant, fen, routes } = readPosition(DEFAULT_VARIANT);
  await nextTask();
  replay({ variant, fen, moves: routes.slice(0, 1).map(({ text }) => text) });
  await nextTask();
}

/**
 * Starts the rules and plays a move. The browser compiles each function at its first call, which
 * would otherwise add to the long task of a first render.
 */
export function warmUpRules(): Promise<void> {
  return (warming ??= playMove());
}
