import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { rereadFile } from "./open";

/** The encodings that draughts files are found in, by the names that the detector uses. */
const ENCODINGS = [
  "UTF-8",
  "Shift_JIS",
  "EUC-JP",
  "windows-1251",
  "IBM866",
  "KOI8-U",
  "windows-1252",
  "windows-1250",
  "UTF-16LE",
  "UTF-16BE",
];

/** Reads the open file again in another encoding. The current one is always among the choices. */
export function EncodingMenu({ encoding }: { encoding: string }): VNode {
  return (
    <label class="inline-field">
      {t("analysis-encoding")}
      <select
        value={encoding}
        onChange={(event) => void rereadFile({ encoding: event.currentTarget.value })}
      >
        {[...new Set([...ENCODINGS, encoding])].map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}
