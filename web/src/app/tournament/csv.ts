// The standings as a file for a spreadsheet.
import { t } from "../../base/i18n";
import type { TournamentView } from "../../model/server/protocol";

/**
 * Spreadsheets read `=1+1` as a formula, `007` as a number, and `1-2` or `Mar 3` as a date, even
 * in quotes. After an apostrophe they all stay text.
 */
const NOT_PLAIN_TEXT =
  /^(\P{L}|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d+$)/iu;

export function textCell(text: string): string {
  const guard = NOT_PLAIN_TEXT.test(text.normalize("NFKC")) ? "'" : "";
  // Where the separator is a semicolon, a spreadsheet would start a new cell at one in the text.
  const body = text.replaceAll('"', '""').replace(/;(?=[\s"]*[=+\-@])/g, ";'");
  return `"${guard}${body}"`;
}

export function standingsCsv({ standings, tie_breaks: tieBreaks }: TournamentView): string {
  const heads = [
    t("standings-rank"),
    t("standings-player"),
    t("standings-points"),
    t("standings-games"),
    ...tieBreaks.map((name) => t(`tie-break-${name}`)),
  ];
  const rows = standings.map((row) => [
    row.rank ?? "",
    textCell(row.name),
    row.points,
    row.games,
    ...row.tie_breaks,
  ]);
  // Without the byte order mark, Excel does not read the file as UTF-8.
  return `\uFEFF${[heads.map(textCell), ...rows].map((cells) => `${cells.join()}\r\n`).join("")}`;
}
