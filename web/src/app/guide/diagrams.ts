import type { Diagram, Illustration } from "../../model/content/guide";

export function diagramOf({ id, guideDiagram }: Illustration): Diagram {
  if (!guideDiagram) throw new Error(`the diagram ${id} is missing from diagrams.toml`);
  return guideDiagram;
}
