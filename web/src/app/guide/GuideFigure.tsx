import type { VNode } from "preact";
import type { Illustration } from "../../model/content/guide";
import { Figure } from "../../widgets/exercise/Figure";
import { SquareNamesFigure } from "./SquareNamesFigure";
import { diagramOf } from "./diagrams";

/** A board to play on, or an empty one with the names of its squares. */
export function GuideFigure({ item }: { item: Illustration }): VNode {
  const diagram = diagramOf(item);
  return diagram.names ? (
    <SquareNamesFigure item={item} />
  ) : (
    <Figure item={item} diagram={diagram} />
  );
}
