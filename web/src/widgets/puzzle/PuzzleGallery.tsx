import "./gallery.css";
import type { VNode } from "preact";
import { type Puzzle, setupPlies } from "../../model/puzzles/puzzle";
import { positionAt, replay } from "../../model/rules";
import { Thumbnail } from "../board/Thumbnail";

interface Props {
  title: string;
  entries: { puzzle: Puzzle; href: string; label: string }[];
}

/** Pictures of puzzles, each a link. */
export function PuzzleGallery({ title, entries }: Props): VNode {
  return (
    <section class="puzzle-gallery">
      <h2>{title}</h2>
      {entries.map(({ puzzle, href, label }) => {
        const position = positionAt(replay(puzzle), setupPlies(puzzle));
        return (
          <a key={label} class="card" href={href}>
            <Thumbnail position={position} bottom={position.turn} />
            {label}
          </a>
        );
      })}
    </section>
  );
}
