// A medal that springs up over a board, in a burst of confetti. Its motion is in confetti.css.
import "./confetti.css";
import { render, type VNode } from "preact";
import { CROWN } from "../board/PieceShape";
import type { CelebrationKind } from "./celebrate";

const SCRAPS: Record<CelebrationKind, number> = { win: 36, solved: 12 };

/** Turning by this many radians spreads any number of things evenly around a circle. */
const GOLDEN_ANGLE = 2.4;

function Medal({ kind }: { kind: CelebrationKind }): VNode {
  return (
    <svg class="medal" viewBox="-50 -50 100 100">
      <circle class="medal-edge" cy="3" r="45" />
      <circle class="medal-face" cy="-1" r="44" />
      <circle class="medal-ring" cy="-1" r="37" />
      <path class="medal-sign" d={kind === "win" ? CROWN : "M-18 0l12 13 24-27"} />
    </svg>
  );
}

function Scrap({ index, count }: { index: number; count: number }): VNode {
  const reach = 0.5 + (0.5 * index) / count;
  const style = {
    "--x": (Math.cos(index * GOLDEN_ANGLE) * reach).toFixed(2),
    "--y": (Math.sin(index * GOLDEN_ANGLE) * reach).toFixed(2),
    "--turn": `${((index * 137) % 900) - 450}deg`,
  };
  return <i style={style} />;
}

export function showConfetti(kind: CelebrationKind, board: Element): void {
  const { left, top, width } = board.getBoundingClientRect();
  if (width === 0) return;
  // It is a child of the body, so that no part of the page clips it or moves for it.
  const layer = document.body.appendChild(document.createElement("div"));
  layer.className = `celebration celebration-${kind}`;
  layer.setAttribute("aria-hidden", "true");
  Object.assign(layer.style, { left: `${left}px`, top: `${top}px`, fontSize: `${width / 10}px` });
  const count = SCRAPS[kind];
  render(
    <>
      <div class="halo" />
      {Array.from({ length: count }, (_, index) => (
        <Scrap key={index} index={index} count={count} />
      ))}
      <Medal kind={kind} />
    </>,
    layer,
  );
  const remove = (): void => layer.remove();
  Promise.all(layer.getAnimations().map(({ finished }) => finished)).then(remove, remove);
}
