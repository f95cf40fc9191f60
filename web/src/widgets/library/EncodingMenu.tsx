import "./library.css";
import type { VNode } from "preact";
import { t } from "../../base/i18n";
import type { Collection } from "../../model/library/collection";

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

interface Props {
  collection: Collection;
  onChange: (encoding: string) => void;
}

/** Offered for a collection whose encoding is in doubt. The current one is always among the choices. */
export function EncodingMenu({ collection, onChange }: Props): VNode | null {
  const encoding = collection.encoding ?? collection.guessed;
  if (!encoding) return null;
  return (
    <label class="inline-field">
      {t("analysis-encoding")}
      <select value={encoding} onChange={(event) => onChange(event.currentTarget.value)}>
        {[...new Set([...ENCODINGS, encoding])].map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}
