// The rules for imports under src/, which docs/architecture.md explains.
import type { Import } from "../build/imports";

/** From the bottom up. A file may import its own layer and those below it. */
const LAYERS = ["generated", "base", "model", "widgets", "app"];

/** The one folder of `app/` that is no page. */
const SHELL = "app/shell";

const BOARD = "widgets/board";

/** All that the board may use. It gets the player's settings and the guide's links from outside. */
const BOARD_MAY_IMPORT = ["base/i18n", "base/ui", "model/rules", BOARD];

/** The layer and the folder within it, such as `model/rules`. */
function folderOf(path: string): string {
  return path.split("/").slice(0, 2).join("/");
}

function layerOf(path: string): number {
  return LAYERS.findIndex((layer) => path.startsWith(`${layer}/`));
}

function faultOf({ from, to }: Import): string | undefined {
  const [source, target] = [folderOf(from), folderOf(to)];
  if (layerOf(from) < 0 || layerOf(to) < 0) return "outside the layers";
  if (layerOf(to) > layerOf(from)) return "upward import";
  if (source === BOARD && !BOARD_MAY_IMPORT.includes(target)) return "the board imports the site";
  const crossesPages = to.startsWith("app/") && source !== target && source !== SHELL;
  return crossesPages ? "a page imports another, or the shell" : undefined;
}

/** The imports between two folders that also lead back, directly or through others. */
function circularImports(imports: Import[]): Import[] {
  const crossing = imports.filter(({ from, to }) => folderOf(from) !== folderOf(to));
  const imported = new Map<string, Set<string>>();
  for (const { from, to } of crossing) {
    imported.set(
      folderOf(from),
      (imported.get(folderOf(from)) ?? new Set<string>()).add(folderOf(to)),
    );
  }
  return crossing.filter(({ from, to }) => {
    // A set's iterator also visits what is added along the way.
    const reached = new Set([folderOf(to)]);
    for (const folder of reached) imported.get(folder)?.forEach((next) => reached.add(next));
    return reached.has(folderOf(from));
  });
}

/** A line for each import that breaks a rule. */
export function layerFaults(imports: Import[]): string[] {
  const line = (fault: string, { from, to }: Import): string => `${fault}: ${from} → ${to}`;
  return [
    ...imports.flatMap((found) => {
      const fault = faultOf(found);
      return fault ? line(fault, found) : [];
    }),
    ...circularImports(imports).map((found) => line("circle of folders", found)),
  ];
}
