import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { announce } from "../../base/ui/announce";
import { encodePath, followPath } from "../../model/links/path";
import {
  childIndex,
  type LinkedNode,
  linkTree,
  mainLineFrom,
  pathTo,
} from "../../model/records/tree";
import { readShapes } from "../../model/records/shapes";
import type { Tree } from "../../model/records/tree";
import { describeEvent, describeScore, playersOf } from "../../model/records/words";
import { opponent, readPosition } from "../../model/rules";
import { Board } from "../../widgets/board/Board";
import { PieceIcon } from "../../widgets/board/shapes";
import { describeMove } from "../../widgets/board/words";
import { Stepper, targetUsesArrowKeys } from "../../widgets/game/Stepper";
import { describeShapes } from "../../widgets/shapes/words";
import type { EmbeddedGame } from "./address";
import { Frame } from "./Frame";
import { Moves } from "./Moves";
import { ShapeLayer } from "./ShapeLayer";

function Players({ tree: { tags, variant } }: { tree: Tree }): VNode | null {
  const players = playersOf(tags, variant);
  if (players.length === 0) return null;
  return (
    <div class="embed-players">
      {players.map(({ color, name }) => (
        <p key={color} title={name}>
          <PieceIcon color={color} />
          <span class="visually-hidden">{t("color", { color })} </span>
          <span>{name}</span>
        </p>
      ))}
    </div>
  );
}

/** The up and down arrows go to the other moves that the record has in the same position. */
function useVariationKeys(current: LinkedNode, onChoose: (linked: LinkedNode) => void): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
      const other = current.parent?.children[childIndex(current) + step];
      if (!other || targetUsesArrowKeys(event)) return;
      event.preventDefault();
      onChoose(other);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [current]);
}

/** A game to step through, or a position alone. */
export function GameView({ tree, steps, at, siteUrl, ...props }: EmbeddedGame): VNode {
  const linked = useMemo(() => linkTree(tree), [tree]);
  const { root } = linked;
  const [current, setCurrent] = useState(() => followPath(linked, at));
  const [bottom, setBottom] = useState(props.bottom ?? root.turn);
  const { fen, route } = steps[current.node.id] ?? { fen: tree.fen };
  const position = useMemo(() => readPosition(tree.variant, fen), [fen]);
  const shapes = readShapes(tree.variant, current.node.commands);
  const path = pathTo(current);
  const line = [...path, ...mainLineFrom(current).slice(1)];
  useVariationKeys(current, setCurrent);

  const previous = useRef(current);
  useEffect(() => {
    if (previous.current === current) return;
    // The board itself announces a single step forward.
    if (!route) announce(t(current.parent ? "analysis-setup" : "said-start"));
    else if (current.parent !== previous.current)
      announce(t("said-ply", { move: describeMove(route) }));
    for (const note of [current.node.comment, describeShapes(shapes)]) if (note) announce(note);
    previous.current = current;
  }, [current]);

  const isGame = root.children.length > 0;
  return (
    <Frame
      kind={isGame ? "game" : "position"}
      variant={tree.variant}
      state={isGame ? undefined : t("share-caption", { color: position.turn })}
      siteUrl={siteUrl(encodePath(current), bottom)}
      board={
        <>
          <Board position={position} bottom={bottom} lastMove={route} inText />
          <ShapeLayer shapes={shapes} variant={tree.variant} bottom={bottom} />
        </>
      }
    >
      {isGame && (
        <>
          <Players tree={tree} />
          <Moves
            root={root}
            current={current}
            event={describeEvent(tree.tags)}
            result={tree.result && describeScore(tree.result)}
            onChoose={setCurrent}
          />
          <div class="embed-controls">
            <Stepper
              ply={path.length - 1}
              plies={line.length - 1}
              onShow={(ply) => setCurrent(line[ply] ?? current)}
              onFlip={() => setBottom(opponent(bottom))}
            />
          </div>
        </>
      )}
    </Frame>
  );
}
