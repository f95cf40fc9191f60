import type { ComponentChildren, VNode } from "preact";
import { t } from "../i18n";
import { pagePath } from "../address/pages";
import { Button } from "./Button";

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
      <h1>{title}</h1>
      <p>{children}</p>
      <Button look="primary" href={pagePath("home")} label={t("go-home")} />
    </section>
  );
}
