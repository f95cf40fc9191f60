import "./data.css";
import type { TargetedEvent, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../base/i18n";
import { pagePath } from "../../../base/address/pages";
import { download } from "../../../base/ui/download";
import { Button } from "../../../base/ui/Button";
import { Dialog } from "../../../base/ui/Dialog";
import { Icon } from "../../../base/ui/Icon";
import { onlineSummaries } from "../../../model/online/summaries";
import { exportData, importData } from "./backup";
import { CopyPanel } from "./CopyPanel";
import { HAS_SERVER } from "../../../base/address/hasServer";
import { copyState } from "../../../model/copy/state";
import { eraseData } from "./erase";
import { describeExport, describeImport, type Report } from "./words";

export function Panel(): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const status = useRef<HTMLDivElement>(null);
  const [report, setReport] = useState<Report>();
  const [erasing, setErasing] = useState<"asking" | "erased" | "partly">();
  useLayoutEffect(() => {
    if (report) status.current?.scrollIntoView({ block: "nearest" });
  }, [report]);

  const exportFile = (): void => {
    const exported = exportData();
    download(new Blob([exported.text], { type: "application/json" }), "json");
    setReport(describeExport(exported));
  };
  const importFile = ({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void => {
    const file = input.files?.[0];
    // Otherwise the same file could not be chosen again.
    input.value = "";
    if (!file) return;
    setReport(undefined);
    void importData(file).then(describeImport).then(setReport);
  };
  const cancel = (): void => setErasing((now) => (now === "asking" ? undefined : now));
  const erase = (): void => void eraseData().then((all) => setErasing(all ? "erased" : "partly"));
  // The current page may still show erased data, so leave it.
  const leave = (): void => location.replace(pagePath("home"));
  const liveGames = onlineSummaries().filter((game) => game.isLive).length;

  return (
    <div class="player-data">
      {HAS_SERVER && <CopyPanel />}
      <p>{t("data-about")}</p>
      <p>{t("data-private")}</p>
      <div class="button-row">
        <Button icon="download" label={t("data-export")} onClick={exportFile} />
        <Button icon="upload" label={t("data-import")} onClick={() => picker.current?.click()} />
      </div>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={importFile}
      />
      {/* The page's own live region is inert behind a dialog. */}
      <div ref={status} role="status">
        {report && (
          <p class="notice" data-good={report.good || undefined}>
            <Icon name={report.good ? "check" : "close"} />
            {report.text}
          </p>
        )}
      </div>
      <Button icon="trash" label={t("data-erase")} onClick={() => setErasing("asking")} />
      {erasing === "asking" && (
        <Dialog title={t("data-erase-question")} onClose={cancel}>
          <p>{t("data-erase-about")}</p>
          {copyState.value && <p class="notice">{t("data-erase-copy")}</p>}
          {liveGames > 0 && <p class="notice">{t("data-erase-online", { count: liveGames })}</p>}
          <div class="button-row">
            <Button label={t("cancel")} onClick={cancel} />
            <Button look="primary" label={t("data-erase-confirm")} onClick={erase} />
          </div>
        </Dialog>
      )}
      {(erasing === "erased" || erasing === "partly") && (
        <Dialog title={t(`data-${erasing}`)} onClose={leave}>
          {erasing === "partly" && <p>{t("data-partly-about")}</p>}
          <Button look="primary" label={t("go-home")} onClick={leave} />
        </Dialog>
      )}
    </div>
  );
}
