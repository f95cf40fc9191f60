import type { VNode } from "preact";
import { Later } from "../../base/ui/stages";
import type { Position } from "../../model/rules";
import { Thumbnail } from "../board/Thumbnail";

interface Props {
  position: () => Position;
}

function Picture({ position }: Props): VNode {
  const shown = position();
  return <Thumbnail position={shown} bottom={shown.turn} />;
}

/** The picture on a card, drawn a frame after its text. */
export function CardPicture({ position }: Props): VNode {
  const placeholder = <span class="thumbnail" />;
  // The static list is seen only without a script, when its pictures would lead nowhere.
  if (import.meta.env.SSR) return placeholder;
  return (
    <Later placeholder={placeholder}>
      <Picture position={position} />
    </Later>
  );
}
