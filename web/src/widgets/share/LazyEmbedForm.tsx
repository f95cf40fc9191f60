import type { VNode } from "preact";
import { t, withLateMessages } from "../../base/i18n";
import { useAsync } from "../../base/ui/useAsync";

type Props = Parameters<(typeof import("./EmbedForm"))["EmbedForm"]>[0];

/** Few visits embed anything, so the form is fetched only when it is opened. */
export function LazyEmbedForm(props: Props): VNode {
  const { value, failed } = useAsync(() => withLateMessages(import("./EmbedForm")), []);
  if (value) return <value.EmbedForm {...props} />;
  return <p role="status">{t(failed ? "load-failed" : "loading")}</p>;
}
