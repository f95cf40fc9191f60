// Arrows and rings in words, for screen readers.
import { t } from "../../base/i18n";
import { isRing, type Shape } from "../../model/records/shapes";
import { list } from "../board/words";

export function describeShape(shape: Shape): string {
  const values = { brush: t(`shape-brush-${shape.brush}`), from: shape.from, to: shape.to };
  return t(isRing(shape) ? "shape-ring" : "shape-arrow", values);
}

export function describeShapes(shapes: Shape[]): string | undefined {
  if (shapes.length === 0) return undefined;
  return t("shape-said-all", { shapes: list(shapes.map(describeShape)) });
}
