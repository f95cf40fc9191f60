import "./layout.css";
import "./sentence.css";
import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useId, useRef } from "preact/hooks";
import { t } from "../../base/i18n";
import { classes } from "../../base/ui/classes";
import { Icon } from "../../base/ui/Icon";
import { MessagePlace } from "../board/messagePlace";
import { StorageNotice } from "./StorageNotice";

interface Props {
  class?: string | undefined;
  /** `data-` and `aria-` attributes for the root. */
  attributes?: Record<`${"data" | "aria"}-${string}`, string | number | boolean | undefined>;
  /** On a phone, keeps room for the panel at the cost of the bars and of some of the board. */
  keepsPanel?: boolean;
  /** The state of the More button, for a page that sets it too. */
  expanded?: Signal<boolean>;
  /** The heading for screen readers, on a page whose `title` has none. */
  heading?: string;
  /** One row that names the page. */
  title?: ComponentChildren;
  /** The bars above and below the board. */
  top?: ComponentChildren;
  bottom?: ComponentChildren;
  /** Until it is given, an empty square holds its place. */
  board?: ComponentChildren;
  /** A strip along the board's right edge, such as an evaluation bar. */
  gauge?: ComponentChildren;
  /** What the page has to say now. */
  sentence?: ComponentChildren;
  /** `Notice`s, the most urgent first. The first that is present is shown in place of `sentence`. */
  notices?: ComponentChildren;
  /** One row of buttons. */
  controls?: ComponentChildren;
  /** Takes the remaining room, and scrolls inside itself. */
  panel?: ComponentChildren;
  /** What takes no room: dialogs, and text for screen readers. */
  children?: ComponentChildren;
}

/** The layout of every page with a main board. No slot's size depends on what is in it. */
export function BoardLayout(props: Props): VNode {
  const { title, top, bottom, gauge, panel } = props;
  const messages = useRef<HTMLDivElement>(null);
  const ownExpansion = useSignal(false);
  const expansion = props.expanded ?? ownExpansion;
  const expanded = expansion.value;
  const panelId = useId();
  return (
    <div
      class={classes(
        "board-layout",
        props.class,
        props.keepsPanel && "keeps-panel",
        expanded && "expanded",
      )}
      {...props.attributes}
    >
      {props.heading && <h1 class="visually-hidden">{props.heading}</h1>}
      {title && <div class="layout-title">{title}</div>}
      {top && <div class="layout-top">{top}</div>}
      <div class="layout-board">
        <MessagePlace.Provider value={messages}>
          {props.board ?? <BoardPlaceholder />}
        </MessagePlace.Provider>
        {gauge && <div class="layout-gauge">{gauge}</div>}
      </div>
      {bottom && <div class="layout-bottom">{bottom}</div>}
      <div class="layout-sentence">
        <div ref={messages} class="board-messages" />
        <div class="layout-notices">
          {props.notices}
          <StorageNotice />
        </div>
        <div class="layout-status">{props.sentence}</div>
      </div>
      <div class="layout-controls">
        <div class="controls">{props.controls}</div>
        {panel && (
          <button
            type="button"
            class="button button-tool layout-more"
            aria-expanded={expanded}
            aria-controls={panelId}
            onClick={() => (expansion.value = !expanded)}
          >
            <Icon name={expanded ? "down" : "more"} />
            <span>{t("layout-more")}</span>
          </button>
        )}
      </div>
      {panel && (
        <div id={panelId} class="layout-panel">
          <div class="panel-content">{panel}</div>
        </div>
      )}
      {props.children}
    </div>
  );
}

function BoardPlaceholder(): VNode {
  return (
    <div class="board-placeholder">
      <noscript class="notice">{t("needs-script")}</noscript>
    </div>
  );
}
