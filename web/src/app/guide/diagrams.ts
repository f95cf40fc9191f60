import diagrams from "../../../content/guide/diagrams.toml";
import type { Diagram } from "../../model/content/guide";

export function diagramOf(id: string): Diagram {
  const diagram = diagrams[id];
  if (!diagram) throw new Error(`the diagram ${id} is missing from diagrams.toml`);
  return diagram;
}
