import type { VNode } from "preact";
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

/** A game's address, to copy, share or scan. */
export function GameLink({ id, token, label }: Props): VNode {
  // `lang` is the language of the link's preview in a chat app.
  const query = `${EXTERNAL_BROWSER_QUERY}&lang=${language()}`;
  const url = location.origin + gamePath(id) + query + (token ? `#seat=${token}` : "");
  const input = useRef<HTMLInputElement>(null);
  return (
    <div class="link">
      <input
        ref={input}
        type="text"
        readOnly
        value={url}
        aria-label={label}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="button-row">
        <CopyButton look="primary" field={input} text={url} label={t("online-copy")} />
        {"share" in navigator && (
          // `share` rejects when the user cancels, which is not an error.
          <Button
            icon="share"
            label={t("online-send")}
            onClick={() => void navigator.share({ url }).catch(() => {})}
          />
        )}
      </div>
      <QrCode text={url} />
      {LOOPBACK.test(location.hostname) && <p class="notice">{t("online-loopback")}</p>}
    </div>
  );
}

function QrCode({ text }: { text: string }): VNode {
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
