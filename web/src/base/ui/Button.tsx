import type { VNode } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  label: string;
  icon?: IconName;
  /** `tool` puts the label under the icon, and `icon` keeps it for tooltips and screen readers. */
  look?: "plain" | "primary" | "tool" | "icon";
  disabled?: boolean;
  /** Makes it a toggle. */
  pressed?: boolean;
  /** Makes it a link. */
  href?: string;
  /** Makes it submit its form. */
  submit?: boolean;
  onClick?: () => void;
}

export function Button(props: Props): VNode {
  const { label, icon, look = "plain", disabled, pressed, href, submit, onClick } = props;
  const shared = {
    class: `button button-${look}`,
    title: look === "icon" ? label : undefined,
    // Unlike `disabled`, this leaves the keyboard's focus where it is.
    "aria-disabled": disabled || undefined,
    onClick: (event: Event) => (disabled ? event.preventDefault() : onClick?.()),
    children: (
      <>
        {icon && <Icon name={icon} />}
        <span class={look === "icon" ? "visually-hidden" : "button-label"}>{label}</span>
      </>
    ),
  };
  if (href !== undefined) return <a href={href} {...shared} />;
  return <button type={submit ? "submit" : "button"} aria-pressed={pressed} {...shared} />;
}
