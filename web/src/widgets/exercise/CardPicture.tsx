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
  const placeholder = <span class="thumbnail" />;
  // The static list is seen only without a script, when its pictures would lead nowhere.
  if (import.meta.env.SSR) return placeholder;
  return (
    <Later frames={index + 1} placeholder={placeholder}>
      <Picture position={position} />
    </Later>
  );
}
