import type { VNode } from "preact";
import { Later } from "../../base/ui/Later";
import type { Position } from "../../model/rules";
import { Thumbnail } from "../board/Thumbnail";

interface Props {
  /** The card's place in its list, from 0. */
  index: number;
  position: () => Position;
}

function Picture({ position }: Pick<Props, "position">): VNode {
  const shown = position();
  return <Thumbnail position={shown} bottom={shown.turn} />;
}

/** The picture on a card. A list's pictures are drawn one in each frame. */
export function CardPicture({ index, position }: Props): VNode {
  return (
    <Later frames={index + 1} placeholder={<span class="thumbnail" />}>
      <Picture position={position} />
    </Later>
  );
}
