import { spawnSync } from "node:child_process";

/** The full path of a program. */
export function which(name: string): string {
  const path = spawnSync("which", [name], { encoding: "utf8" }).stdout.trim();
  if (!path) throw new Error(`${name} is missing: \`cargo xtask test other-browsers\` installs it`);
  return path;
}
