import type { VNode } from "preact";
import { pageUrl } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { LEVELS } from "../../model/player/setup";
import { OUTCOMES, recordAgainst, type Result } from "../../model/progress/results";
import type { Variant } from "../../model/rules";
import { Face } from "../../widgets/opponents/Face";
import { opponentTitle } from "../../widgets/opponents/words";

const COLUMNS = [...OUTCOMES, "aided"] as const;

export function RecordTable({ variant, results }: { variant: Variant; results: Result[] }): VNode {
  return (
    <section class="card progress-record">
      <h2 id="record">{t("record")}</h2>
      <p>{t("record-about")}</p>
      <table aria-labelledby="record">
        <thead>
          <tr>
            <th scope="col">{t("level")}</th>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {t(`record-column-${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {LEVELS.map((level) => {
            const record = recordAgainst(results, Number(level));
            return (
              <tr key={level}>
                <th scope="row">
                  <a href={pageUrl("play", { variant, level })}>
                    <Face level={Number(level)} />
                    {opponentTitle(Number(level))}
                  </a>
                </th>
                {COLUMNS.map((column) => (
                  <td key={column} class={record[column] > 0 ? undefined : "muted"}>
                    {record[column] > 0 ? <strong>{record[column]}</strong> : 0}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}
