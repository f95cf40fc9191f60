// How a game is printed. It is kept in the address, so it survives a reload and a change of language.
import { type Color, COLORS } from "../../model/rules";
import { DIAGRAM_CHOICES, type DiagramChoice } from "./diagrams";

export interface GameOptions {
  diagrams: DiagramChoice;
  /** The ids of the nodes whose diagram was added or removed in the preview. */
  toggled: number[];
  comments: boolean;
  variations: boolean;
  names: boolean;
  bottom: Color;
}

/** A value that cannot be read takes its default. */
export function readOptions(query: URLSearchParams, bottom: Color): GameOptions {
  return {
    diagrams: DIAGRAM_CHOICES.find((it) => it === query.get("diagrams")) ?? "suggested",
    toggled: query.get("toggled")?.match(/\d+/g)?.map(Number) ?? [],
    comments: query.get("comments") !== "0",
    variations: query.get("variations") !== "0",
    names: query.get("names") === "1",
    bottom: COLORS.find((color) => color === query.get("bottom")) ?? bottom,
  };
}

export function optionsQuery(options: GameOptions): Record<string, string> {
  const { diagrams, toggled, comments, variations, names, bottom } = options;
  return {
    ...(diagrams !== "suggested" && { diagrams }),
    ...(toggled.length > 0 && { toggled: toggled.join(".") }),
    ...(!comments && { comments: "0" }),
    ...(!variations && { variations: "0" }),
    ...(names && { names: "1" }),
    bottom,
  };
}
