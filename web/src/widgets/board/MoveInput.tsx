import type { RefObject, TargetedSubmitEvent, VNode } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../base/i18n";
import type { Position } from "../../model/rules";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import type { BoardHandle } from "./Board";
import { topicOf } from "./readout";
import { EXAMPLE_MOVES } from "./words";

interface Props {
  board: RefObject<BoardHandle | null>;
  position: Position;
  /** Why no move may be entered just now. */
  blocked?: string | undefined;
}

/** A text field for typing a move, or one of the commands in `readout.ts`. */
export function MoveInput({ board, position, blocked }: Props): VNode {
  const input = useRef<HTMLInputElement>(null);
  const handleText = (text: string): boolean => {
    const topic = topicOf(text);
    if (topic) board.current?.read(topic);
    else if (blocked) announce(blocked);
    else return board.current?.type(text) ?? false;
    return topic !== undefined;
  };
  const submit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const text = input.current?.value.normalize("NFKC").trim();
    if (text && handleText(text)) event.currentTarget.reset();
    else input.current?.select();
  };
  return (
    <form class="move-input" onSubmit={submit}>
      <input
        ref={input}
        type="text"
        aria-label={t("type-move")}
        aria-description={t("type-move-help")}
        placeholder={t("type-move-example", { example: EXAMPLE_MOVES[position.variant] })}
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        enterkeyhint="send"
      />
      <Button look="icon" icon="check" label={t("type-move-submit")} submit />
    </form>
  );
}
