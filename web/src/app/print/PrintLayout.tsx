import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";

interface Props {
  heading: string;
  /** The printed document's title, which a browser offers as the name of a PDF. */
  title: string;
  /** A link to where the content comes from. */
  back?: VNode;
  settings: ComponentChildren;
  /** Absent while there is nothing to print. */
  paper: VNode | undefined;
}

/** The settings, and beside or below them the preview, which is all that is printed. */
export function PrintLayout({ heading, title, back, settings, paper }: Props): VNode {
  useLayoutEffect(() => void (document.title = `${title} · Naname`), [title]);
  return (
    <div class="print-page">
      <div class="title-row">
        <h1>{heading}</h1>
        <div class="button-row">
          {back}
          <Button
            look="primary"
            icon="print"
            label={t("print-button")}
            disabled={!paper}
            onClick={() => print()}
          />
        </div>
      </div>
      <div class="print-settings">{settings}</div>
      <section class="print-preview" aria-label={t("print-preview")}>
        {paper ?? <p class="print-empty">{t("worksheet-empty")}</p>}
      </section>
    </div>
  );
}
