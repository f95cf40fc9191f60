// Arrows and rings on a position. They are kept among its comment's commands, as `[%cal G3228]` and
// `[%csl R05]`, so whatever stores or sends a record has them too.
import { layoutOf, type Variant } from "../rules";
import { commandsIn, joinCommands } from "./commands";

export const BRUSHES = ["green", "red", "blue", "yellow"] as const;

export type Brush = (typeof BRUSHES)[number];

/** An arrow, or a ring if both squares are the same. */
export interface Shape {
  brush: Brush;
  from: string;
  to: string;
}

export function isRing({ from, to }: Shape): boolean {
  return from === to;
}

export function shapeKey({ from, to }: Shape): string {
  return `${from} ${to}`;
}

function letterOf(brush: Brush): string {
  return brush.charAt(0).toUpperCase();
}

/** Each square's name by its two digits. Lidraughts writes those in every variant, and reads no other. */
function squaresByNumber(variant: Variant): Map<string, string> {
  const entries = layoutOf(variant).squares.map(({ name }, index): [string, string] => [
    String(Number(name) || index + 1).padStart(2, "0"),
    name,
  ]);
  return new Map(entries);
}

const FORMS = {
  csl: /^([a-z])(\d\d?|[a-z]\d\d?)$/,
  cal: /^([a-z])(?:(\d\d)(\d\d)|(\d\d?)[-x:](\d\d?)|([a-z]\d\d?)[-x:]?([a-z]\d\d?))$/,
};

function readShape(
  name: keyof typeof FORMS,
  item: string,
  squares: Map<string, string>,
): Shape | undefined {
  const [letter, ...written] = FORMS[name].exec(item.toLowerCase())?.slice(1).filter(Boolean) ?? [];
  const brush = BRUSHES.find((known) => letter && known.startsWith(letter));
  const named = written.map(
    (text) => squares.get(text.padStart(2, "0")) ?? [...squares.values()].find((it) => it === text),
  );
  const [from, to] = [named[0], named.at(-1)];
  return brush && from && to ? { brush, from, to } : undefined;
}

/** The shapes that can be read, and all the other commands and items. */
function parse(variant: Variant, commands: string | undefined): [Shape[], string[]] {
  const shapes = new Map<string, Shape>();
  let squares: Map<string, string> | undefined;
  const rest = commandsIn(commands).flatMap((command) => {
    const [name, ...items] = command.slice(2, -1).split(/[\s,]+/);
    if (name !== "cal" && name !== "csl") return command;
    const unread = items.filter((item) => {
      const shape = item && readShape(name, item, (squares ??= squaresByNumber(variant)));
      if (shape) shapes.set(shapeKey(shape), shape);
      return item && !shape;
    });
    return unread.length > 0 ? `[%${name} ${unread.join(",")}]` : [];
  });
  return [[...shapes.values()], rest];
}

export function readShapes(variant: Variant, commands: string | undefined): Shape[] {
  return parse(variant, commands)[0];
}

/** `commands` with `shapes` in place of its own. Whatever could not be read stays, after them. */
export function withShapes(
  variant: Variant,
  commands: string | undefined,
  shapes: Shape[],
): string | undefined {
  const numbers = new Map([...squaresByNumber(variant)].map(([number, name]) => [name, number]));
  const item = (shape: Shape): string =>
    [
      letterOf(shape.brush),
      numbers.get(shape.from),
      isRing(shape) ? "" : numbers.get(shape.to),
    ].join("");
  const command = (name: string, group: Shape[]): string[] =>
    group.length > 0 ? [`[%${name} ${group.map(item).join(",")}]`] : [];
  const arrows = shapes.filter((shape) => !isRing(shape));
  const [, rest] = parse(variant, commands);
  return joinCommands([
    ...command("csl", shapes.filter(isRing)),
    ...command("cal", arrows),
    ...rest,
  ]);
}

/** Drawing the same shape again removes it, and drawing it with another brush changes its colour. */
export function toggleShape(shapes: Shape[], drawn: Shape): Shape[] {
  const same = shapes.find((shape) => shapeKey(shape) === shapeKey(drawn));
  const others = shapes.filter((shape) => shape !== same);
  return same?.brush === drawn.brush ? others : [...others, drawn];
}
