import "../board/board.css";
import type { Ref, VNode } from "preact";
import { useContext } from "preact/hooks";
import { Coordinates } from "../board/Coordinates";
import { Geometry, UNIT } from "../board/geometry";
import { PieceShape } from "../board/PieceShape";
import { ArrowShape, Pieces, Squares } from "../board/shapes";
import { describePosition } from "../board/words";
import { t } from "../../base/i18n";
import type { Color, Position, Route } from "../../model/rules";
import { PictureOverlay } from "./overlay";

/** The height of the strip that says whose move it is, as a share of the board's side. */
const CAPTION = 0.08;

interface Props {
  svg: Ref<SVGSVGElement>;
  position: Position;
  bottom: Color;
  coordinates: boolean;
  /** Shown as an arrow. */
  move: Route | undefined;
}

/** A position as it goes into a picture. */
export function Diagram({ svg, position, bottom, coordinates, move }: Props): VNode {
  const { variant, turn, pieces } = position;
  const geometry = new Geometry(variant, bottom);
  const overlay = useContext(PictureOverlay);
  const side = geometry.size * UNIT;
  const height = side * (1 + CAPTION);
  const caption = t("share-caption", { color: turn });
  return (
    <svg ref={svg} class="share-diagram" viewBox={`0 0 ${side} ${height}`} role="img">
      <title>{`${caption}\n${describePosition(position)}`}</title>
      <rect class="share-paper" width={side} height={height} />
      <Squares geometry={geometry} />
      {coordinates && (
        <Coordinates
          variant={variant}
          geometry={geometry}
          pieces={pieces}
          lines={move ? [move.squares] : []}
        />
      )}
      <Pieces pieces={pieces} geometry={geometry} />
      {move && <ArrowShape arrow={{ ...move, look: "faint" }} geometry={geometry} />}
      {overlay(geometry)}
      <g transform={`translate(0 ${(side + height) / 2}) scale(${side / 1600})`}>
        <g transform="translate(70 0)">
          <PieceShape color={turn} king={false} />
        </g>
        <text class="share-caption" x={130} y={20}>
          {caption}
        </text>
        <text class="share-caption" x={1570} y={20} text-anchor="end">
          {t(`variant-${variant}-full`)}
        </text>
      </g>
    </svg>
  );
}
