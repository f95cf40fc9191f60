import { type Game, type Line, replay } from "../rules";

/** 64-bit FNV-1a. Stored keys depend on it, so it must never change. */
function hash(text: string): string {
  let sum = 0xcbf29ce484222325n;
  for (let at = 0; at < text.length; at++)
    sum = BigInt.asUintN(64, (sum ^ BigInt(text.charCodeAt(at))) * 0x100000001b3n);
  return sum.toString(36);
}

/** Identifies a game, however its position and moves are spelt. Throws if a move is illegal. */
export function reviewKey(line: Line | Game): string {
  const { routes } = "routes" in line ? line : replay(line);
  return hash([line.variant, routes[0]?.before, ...routes.map(({ text }) => text)].join(" "));
}
