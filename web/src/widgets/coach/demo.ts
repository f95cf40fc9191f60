// Plays a line of moves on the board automatically.
import { useEffect, useMemo, useState } from "preact/hooks";
import { animationTime } from "../board/animation";
import type { Arrow } from "../board/Board";
import {
  type Color,
  type Game,
  type Line,
  type Position,
  positionAt,
  replay,
  type Route,
} from "../../model/rules";

/** How long each position stays once its move has been shown. */
const PAUSE_MS = 900;

export interface Demo {
  line: Game;
  /** How many of its moves the board is showing. */
  step: number;
  playing: boolean;
  /** The side that carries out the tactic. `look` says whether that is good for the player. */
  attacker: Color;
  look: "good" | "bad";
  /** The squares to mark at each step. */
  marks?: (step: number) => string[];
  /** Drawn at the start of the line, in place of its first move alone. */
  choices?: Arrow[];
}

/** What a board needs to show one step. */
export interface DemoFrame {
  position: Position;
  lastMove: Route | undefined;
  arrows: Arrow[];
  marks?: string[] | undefined;
}

/** A demo of `line` that plays from `step` on. */
export function startDemo(line: Line, attacker: Color, look: Demo["look"], step: number = 0): Demo {
  return { line: replay(line), step, playing: true, attacker, look };
}

export function sceneOf({ line, step, attacker, look, marks, choices }: Demo): DemoFrame {
  const next = line.routes[step];
  const arrows: Arrow[] = next
    ? [{ squares: next.squares, look: next.color === attacker ? look : "faint" }]
    : [];
  return {
    position: positionAt(line, step),
    lastMove: line.routes[step - 1],
    arrows: step === 0 && choices ? choices : arrows,
    marks: marks?.(step),
  };
}

export interface DemoPlayer {
  demo: Demo | undefined;
  scene: DemoFrame | undefined;
  show: (demo: Demo | undefined) => void;
}

export function useDemo(): DemoPlayer {
  const [demo, show] = useState<Demo>();
  useEffect(() => {
    if (!demo?.playing || demo.step >= demo.line.routes.length) return undefined;
    const last = demo.line.routes[demo.step - 1];
    const advance = (): void =>
      show((now) => (now === demo ? { ...demo, step: demo.step + 1 } : now));
    const timer = setTimeout(advance, (last ? animationTime(last) : 0) + PAUSE_MS);
    return () => clearTimeout(timer);
  }, [demo]);
  return { demo, scene: useMemo(() => demo && sceneOf(demo), [demo]), show };
}
