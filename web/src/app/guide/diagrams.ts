import type { Diagram, Illustration } from "../../model/content/guide";

export function diagramOf({ id, diagram }: Illustration): Diagram {
  if (!diagram) throw new Error(`the diagram ${id} is missing from diagrams.toml`);
  return diagram;
}
