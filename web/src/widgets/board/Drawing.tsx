import type { ReadonlySignal } from "@preact/signals";
import type { Ref, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type Piece, pieceOn, type Position, readPosition, type Route } from "../../model/rules";
import { classes } from "../../base/ui/classes";
import { Coordinates } from "./Coordinates";
import { capturers, type Entry, jumpedAlong, targets } from "./entry";
import { type Geometry, type Point, translate, UNIT } from "./geometry";
import { PieceShape } from "./PieceShape";
import { type Arrow, ArrowShape, points, Squares } from "./shapes";
import { useNodeCache } from "./useNodeCache";

/** Eight short rays around a piece. */
const BURST = "M0-44v-14M0 44v14M-44 0h-14M44 0h14M31-31l7-7M31 31l7 7M-31 31l-7 7M-31-31l-7-7";

interface Props {
  svg: Ref<SVGSVGElement>;
  position: Position;
  geometry: Geometry;
  lastMove: Route | undefined;
  /** Absent while no move may be entered. */
  entry: Entry | undefined;
  /** The pointer's position while a piece is dragged. */
  held: ReadonlySignal<Point | undefined>;
  arrows: Arrow[];
  marks: string[];
  coordinates: boolean;
}

/** Everything that is seen on a board. The squares that take input lie over it. */
export function Drawing(props: Props): VNode {
  const { svg, position, geometry, lastMove, entry, held, arrows, marks, coordinates } = props;
  const path = entry?.path ?? [];
  const inHand = pieceOn(position, path[0] ?? "");
  const moved = lastMove?.squares.at(-1);
  const jumped = jumpedAlong(position, path);
  const { hops, ends } = targets(position, path);
  const visited = [...new Set(lastMove?.squares)];
  const lit = [...visited, ...marks, ...path.slice(-1)];
  const ringed = entry && path.length < 2 ? capturers(position) : [];
  const lines = [...arrows, ...(entry?.choices ?? [])].map(({ squares }) => squares);
  const place = (square: string): string => translate(geometry.centre(square));
  const tint = (square: string, look: string): VNode => (
    <rect
      key={look + square}
      class={look}
      x={-UNIT / 2}
      y={-UNIT / 2}
      width={UNIT}
      height={UNIT}
      transform={place(square)}
    />
  );
  const ring = (square: string, look: string, radius: number): VNode => (
    <circle key={look + square} class={look} r={radius} transform={place(square)} />
  );
  const cached = useNodeCache(geometry);
  const resting = ({ square, color, king }: Piece): VNode => {
    const look = classes(square === moved && "moved", jumped.includes(square) && "jumped");
    return cached(`${square} ${color} ${king} ${look}`, () => (
      <g key={square} class={look || undefined} transform={place(square)}>
        <PieceShape color={color} king={king} />
      </g>
    ));
  };
  // The piece that moved last is drawn last, so that it passes over the others.
  const restingPieces = position.pieces
    .filter((piece) => piece !== inHand)
    .toSorted((a, b) => Number(a.square === moved) - Number(b.square === moved));

  return (
    <svg
      ref={svg}
      class="drawing"
      viewBox={`0 0 ${geometry.size * UNIT} ${geometry.size * UNIT}`}
      aria-hidden="true"
    >
      {cached("squares", () => (
        <Squares geometry={geometry} />
      ))}
      <g>
        {visited.map((square) => tint(square, "last-square"))}
        {lastMove && <polyline class="last-route" points={points(geometry, lastMove.squares)} />}
        {visited.map((square) => ring(square, "route-dot", 7))}
        {marks.map((square) => tint(square, "marked"))}
        {path.slice(-1).map((square) => tint(square, "selected"))}
        {path.length > 1 && <polyline class="entered-route" points={points(geometry, path)} />}
        {ringed.map((square) => ring(square, "must-capture", 47))}
      </g>
      {coordinates && (
        <Coordinates
          variant={position.variant}
          geometry={geometry}
          pieces={position.pieces}
          lines={[...lines, path, lastMove?.squares ?? []]}
          ringed={[...ringed, ...path.slice(1)]}
          lit={lit}
        />
      )}
      <Victims position={position} geometry={geometry} route={lastMove} />
      <g>{restingPieces.map(resting)}</g>
      <g>
        {hops.map((square) => ring(square, "target", 15))}
        {inHand && <InHand piece={inHand} rest={geometry.centre(path.at(-1) ?? "")} held={held} />}
        {ends
          .filter((square) => !hops.includes(square))
          .map((square) => ring(square, "final-target", 17))}
      </g>
      {moved && lastMove?.crowns && (
        <g transform={place(moved)}>
          <path class="burst burst-crown" d={BURST} />
        </g>
      )}
      {arrows.map((arrow) => (
        <ArrowShape
          key={`${arrow.look}${arrow.squares.join()}`}
          arrow={arrow}
          geometry={geometry}
        />
      ))}
      {entry?.choices.map((route) => (
        <ArrowShape key={route.text} arrow={route} geometry={geometry} />
      ))}
    </svg>
  );
}

/** The only part that is redrawn as a finger moves. */
function InHand({ piece, rest, held }: { piece: Piece; rest: Point; held: Props["held"] }): VNode {
  return (
    <g transform={held.value ? `${translate(held.value)} scale(1.25)` : translate(rest)}>
      <PieceShape color={piece.color} king={piece.king} />
    </g>
  );
}

/** A cross where each victim of the last move stood, and the piece itself for the animation. */
function Victims({
  position,
  geometry,
  route,
}: Pick<Props, "position" | "geometry"> & { route: Route | undefined }): VNode {
  const { variant } = position;
  const victims = useMemo(() => {
    if (!route?.victims.length) return [];
    const before = readPosition(variant, route.before);
    return route.victims.flatMap((square) => pieceOn(before, square) ?? []);
  }, [variant, route]);
  return (
    <g>
      {victims.map(({ square, color, king }) => (
        <g key={square} transform={translate(geometry.centre(square))}>
          <path class="taken" d="M-13 -13l26 26M13 -13l-26 26" />
          <path class="burst" d={BURST} />
          <g class="victim">
            <PieceShape color={color} king={king} />
          </g>
        </g>
      ))}
    </g>
  );
}
