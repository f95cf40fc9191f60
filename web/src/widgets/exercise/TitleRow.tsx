import "./title-row.css";
import type { ComponentChildren, VNode } from "preact";
import { Button } from "../../base/ui/Button";

interface Props {
  title: ComponentChildren;
  /** A quiet word after the title. It gives way first. */
  note?: string | undefined;
  /** A link to the list that the page belongs to. */
  back?: { label: string; href: string };
  /** Shown at the end of the row. */
  children?: ComponentChildren;
}

/** The `title` of `BoardLayout` for a puzzle, a drill or a lesson. */
export function TitleRow({ title, note, back, children }: Props): VNode {
  return (
    <div class="exercise-title">
      {back && <Button look="icon" icon="back" {...back} />}
      <h1>{title}</h1>
      <small>{note}</small>
      {children}
    </div>
  );
}
