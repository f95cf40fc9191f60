// Display text for the PDN reader's findings.
import type { Finding } from "../../generated/pdn";
import { t } from "../../base/i18n";
import { type CodeMessage, findCodeMessage } from "../../base/i18n/codes";
import { variantNamed } from "../rules";

/** The refusals that have no `finding-` message of the same code. */
type RefusalAsOnBoard = Exclude<
  CodeMessage<"refusal">,
  CodeMessage<"finding"> extends `finding-${infer Code}` ? `refusal-${Code}` : never
>;

/** Where a fault or a warning is, and its cause. */
export function describeFinding({ line, at, cause, subject, message }: Finding): string {
  // A refused move and a faulty FEN are explained as on the board, unless a file needs other words.
  const id =
    findCodeMessage("finding", cause) ??
    (findCodeMessage("refusal", cause) as RefusalAsOnBoard | undefined) ??
    findCodeMessage("fen", cause.replace(/^fen-/, ""));
  const variant = variantNamed(subject);
  const values = { subject: variant ? t(`variant-${variant}-full`) : subject, color: subject };
  const place = { line: String(line), cause: id ? t(id, values) : message };
  return at ? t("finding-at-move", { ...place, move: at }) : t("finding-at-line", place);
}
