import type { VNode } from "preact";
import { Icon } from "../../base/ui/Icon";
import type { Color } from "../../model/rules";
import { PieceIcon } from "../board/shapes";

export interface Message {
  icon?: "check" | "close" | "hint" | undefined;
  title: string;
  detail: string;
}

/** The line under the board. With no icon, it shows a piece of the player's side. */
export function FeedbackText({ message, side }: { message: Message; side: Color }): VNode {
  const { icon, title, detail } = message;
  return (
    <div class="puzzle-feedback" data-icon={icon}>
      {icon ? <Icon name={icon} /> : <PieceIcon color={side} />}
      <p>
        <strong>{title}</strong>
        <span>{detail}</span>
      </p>
    </div>
  );
}
