// The commands that PDN embeds in a comment, such as `[%clk 0:04:59]`.
import type { Node } from "./tree";

/** A command, and the space that parts it from what follows. */
const COMMAND = /\[%[^\]]*\] ?/g;

/** Asks for a diagram of the position when the game is printed. */
const DIAGRAM = "[%diagram]";

/** Each with its brackets. */
export function commandsIn(text: string = ""): string[] {
  // Without the cut, each `[%` after the last bracket would be followed to the end of the text.
  const closed = text.slice(0, text.lastIndexOf("]") + 1);
  return closed.match(COMMAND)?.map((command) => command.trim()) ?? [];
}

/** The reader parts a move's comment from its commands, but not the comment before a variation. */
export function withoutCommands(text: string = ""): string {
  const end = text.lastIndexOf("]") + 2;
  return text.slice(0, end).replace(COMMAND, "") + text.slice(end);
}

/** The value for a node's `commands`. */
export function joinCommands(commands: string[]): string | undefined {
  return commands.join(" ") || undefined;
}

export function wantsDiagram({ commands }: Node): boolean {
  return commandsIn(commands).includes(DIAGRAM);
}

export function withDiagram(commands: string | undefined, wanted: boolean): string | undefined {
  const others = commandsIn(commands).filter((command) => command !== DIAGRAM);
  return joinCommands(wanted ? [...others, DIAGRAM] : others);
}
