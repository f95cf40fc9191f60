import "./link.css";
import type { RefObject, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { language, t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { CopyButton } from "../../base/ui/CopyButton";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;

/**
 * Without this, the LINE app opens links in its in-app browser, and the seat's token would be
 * stored there instead of in the player's usual browser.
 */
const EXTERNAL_BROWSER_QUERY = "?openExternalBrowser=1";

/** The address to send for a game or a tournament. `fragment` holds a private link's token. */
export function shareUrl(path: string, fragment: string = ""): string {
  // `lang` is the language of the link's preview in a chat app.
  return `${location.origin}${path}${EXTERNAL_BROWSER_QUERY}&lang=${language()}${fragment}`;
}

interface Props {
  url: string;
  label: string;
  /** For a screen whose main button is another. */
  quiet?: boolean | undefined;
}

/** An address, to copy, share or scan. */
export function ShareLink({ url, label, quiet }: Props): VNode {
  const field = useRef<HTMLInputElement>(null);
  return (
    <div class="link">
      <LinkField url={url} field={field} label={label} />
      <div class="button-row">
        <LinkButtons url={url} field={field} quiet={quiet} />
      </div>
      <QrCode text={url} />
      <LoopbackNotice />
    </div>
  );
}

interface LinkProps {
  url: string;
  field: RefObject<HTMLInputElement | null>;
}

export function LinkField({ url, field, label }: LinkProps & { label: string }): VNode {
  return (
    <input
      ref={field}
      type="text"
      readOnly
      value={url}
      aria-label={label}
      onFocus={(event) => event.currentTarget.select()}
    />
  );
}

export function LinkButtons({ url, field, quiet }: LinkProps & Pick<Props, "quiet">): VNode {
  return (
    <>
      <CopyButton
        look={quiet ? "plain" : "primary"}
        field={field}
        text={url}
        label={t("online-copy")}
      />
      {"share" in navigator && (
        // `share` rejects when the user cancels, which is not an error.
        <Button
          icon="share"
          label={t("online-send")}
          onClick={() => void navigator.share({ url }).catch(() => {})}
        />
      )}
    </>
  );
}

export function LoopbackNotice(): VNode | null {
  return LOOPBACK.test(location.hostname) ? <p class="notice">{t("online-loopback")}</p> : null;
}

export function QrCode({ text }: { text: string }): VNode {
  const [rows, setRows] = useState<boolean[][]>([]);
  useEffect(() => {
    // If the QR library fails to load, the link can still be copied.
    import("uqr").then(
      ({ encode }) => setRows(encode(text, { ecc: "M", border: 4 }).data),
      () => {},
    );
  }, [text]);
  const modules = rows.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${rows.length} ${rows.length}`}
      role="img"
      aria-label={t("online-qr")}
    >
      <path d={modules.join("")} />
    </svg>
  );
}
