import type { RefObject, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { language, t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { CopyButton } from "../../base/ui/CopyButton";
import { gamePath } from "../../model/server/api";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;

/**
 * Without this, the LINE app opens links in its in-app browser, and the seat's token would be
 * stored there instead of in the player's usual browser.
 */
const EXTERNAL_BROWSER_QUERY = "?openExternalBrowser=1";

interface Props {
  id: string;
  /** With a token, the link is private: it gives control of that seat. */
  token?: string | undefined;
  label: string;
}

export function gameUrl(id: string, token?: string): string {
  // `lang` is the language of the link's preview in a chat app.
  const query = `${EXTERNAL_BROWSER_QUERY}&lang=${language()}`;
  return location.origin + gamePath(id) + query + (token ? `#seat=${token}` : "");
}

/** A game's address, to copy, share or scan. */
export function GameLink({ id, token, label }: Props): VNode {
  const url = gameUrl(id, token);
  const field = useRef<HTMLInputElement>(null);
  return (
    <div class="link">
      <LinkField url={url} field={field} label={label} />
      <div class="button-row">
        <LinkButtons url={url} field={field} />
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

export function LinkButtons({ url, field }: LinkProps): VNode {
  return (
    <>
      <CopyButton look="primary" field={field} text={url} label={t("online-copy")} />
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
