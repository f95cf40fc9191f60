import type { VNode } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  /** An icon, which is put on a disc, or a picture such as a face or a small board. */
  picture: IconName | VNode;
  title: string;
  note: string;
  href: string;
  onClick?: (() => void) | undefined;
}

export function Disc({ icon }: { icon: IconName }): VNode {
  return (
    <span class="disc">
      <Icon name={icon} />
    </span>
  );
}

export function TileText({ title, note }: Pick<Props, "title" | "note">): VNode {
  return (
    <span class="tile-text">
      <strong>{title}</strong> <small>{note}</small>
    </span>
  );
}

/** A card that leads to something to do. */
export function Tile({ picture, title, note, href, onClick }: Props): VNode {
  return (
    <a class="card tile" href={href} onClick={onClick}>
      {typeof picture === "string" ? <Disc icon={picture} /> : picture}
      <TileText title={title} note={note} />
      <Icon name="forward" />
    </a>
  );
}
