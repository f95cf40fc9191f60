import type { ComponentChildren, VNode } from "preact";
import { t } from "../i18n";
import { pagePath } from "../address/pages";
import { Button } from "./Button";

/** A puzzled man that has strayed on to a light square, where no piece belongs. */
function LostPiece(): VNode {
  return (
    <svg viewBox="0 0 120 110" aria-hidden="true">
      <path d="M60 40l58 32-58 32L2 72z" fill="var(--edge)" transform="translate(0 5)" />
      <path d="M60 40l58 32-58 32L2 72z" fill="var(--sunken)" />
      <path d="M60 40l29 16-29 16-29-16zM60 72l29 16-29 16-29-16z" fill="#5a74a8" />
      <ellipse cx="87" cy="71" rx="17" ry="6" fill="#10143033" />
      <circle cx="88" cy="51" r="21" fill="var(--primary-edge)" />
      <circle cx="85" cy="49" r="21" fill="var(--primary)" />
      <g fill="none" stroke-width="3" stroke-linecap="round" stroke="var(--on-primary)">
        <path d="M75 45v3M88 43v3M78 57q4-4 9-1" />
        <path d="M42 14c0-10 15-10 15-1 0 6-7 5-7 12M50 32v.5" stroke="var(--accent)" />
      </g>
    </svg>
  );
}

/** A page that cannot show what was asked for, and says why. */
export function ErrorPage({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): VNode {
  return (
    <section class="error-page">
      <LostPiece />
      <h1>{title}</h1>
      <p>{children}</p>
      <Button look="primary" href={pagePath("home")} label={t("go-home")} />
    </section>
  );
}
