import type { VNode } from "preact";
import { HAS_SERVER } from "../../base/address/hasServer";
import { LazySection } from "./LazySection";
import { t, withLateMessages } from "../../base/i18n";
import { OfflineStatus } from "./offline/OfflineStatus";
import {
  BOARD_THEMES,
  PIECE_SETS,
  changeSettings,
  settings,
  COLOR_SCHEMES,
} from "../../model/player/settings";
import { Choice } from "../../base/ui/Choice";
import { Dialog } from "../../base/ui/Dialog";
import { playSound } from "../../base/ui/sound";
import { SetPreview } from "../../widgets/board/SetPreview";
import { Toggle } from "../../base/ui/Toggle";

export function SettingsDialog({ onClose }: { onClose: () => void }): VNode {
  const changeSound = (sound: boolean): void => {
    changeSettings({ sound });
    playSound("step");
  };
  return (
    <Dialog title={t("settings")} onClose={onClose}>
      <Choice
        label={t("theme")}
        name="theme"
        options={COLOR_SCHEMES.map((value) => ({ value, label: t(`theme-${value}`) }))}
        value={settings.value.theme}
        onChange={(theme) => changeSettings({ theme })}
      />
      <Choice
        label={t("pieces")}
        name="pieces"
        options={PIECE_SETS.map((value) => ({
          value,
          label: t(`pieces-${value}`),
          picture: <SetPreview board={settings.value.board} pieces={value} />,
        }))}
        value={settings.value.pieces}
        onChange={(pieces) => changeSettings({ pieces })}
      />
      <Choice
        label={t("board")}
        name="board"
        options={BOARD_THEMES.map((value) => ({
          value,
          label: t(`board-${value}`),
          picture: <SetPreview board={value} pieces={settings.value.pieces} />,
        }))}
        value={settings.value.board}
        onChange={(board) => changeSettings({ board })}
      />
      <div>
        <Toggle label={t("sound")} checked={settings.value.sound} onChange={changeSound} />
        <Toggle
          label={t("coordinates")}
          checked={settings.value.coordinates}
          onChange={(coordinates) => changeSettings({ coordinates })}
        />
        <Toggle
          label={t("quick-replies")}
          checked={settings.value.quickReplies}
          onChange={(quickReplies) => changeSettings({ quickReplies })}
        />
      </div>
      <div class="settings-more">
        <details class="disclosure">
          <summary>{t("keys")}</summary>
          <p>{t("keys-board")}</p>
          <p>{t("keys-moves")}</p>
          <p>{t("keys-analysis")}</p>
          <p>{t("keys-reading")}</p>
        </details>
        {HAS_SERVER && (
          <LazySection
            title={t("push")}
            load={async () =>
              (await withLateMessages(import("../../widgets/push/PushSwitch"))).PushSwitch
            }
          />
        )}
        <LazySection
          title={t("data")}
          load={async () => (await withLateMessages(import("./data/Panel"))).Panel}
        />
        <OfflineStatus />
      </div>
    </Dialog>
  );
}
