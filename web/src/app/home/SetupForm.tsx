import type { Ref, TargetedSubmitEvent, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { changeSetup, MODES, setup, SIDE_CHOICES, TOP_LEVEL } from "../../model/player/setup";
import { CLOCKS, timeControl } from "../../model/player/timeControl";
import { language, t } from "../../base/i18n";
import { rememberLanguage } from "../../base/i18n/preference";
import { BallotField } from "../../widgets/openings/BallotField";
import { NameField } from "../../widgets/game/NameField";
import { offline } from "../../model/server/network";
import { playAnyone, startOnline } from "../../model/online/start";
import { pagePath } from "../../base/address/pages";
import { type Color, opponent } from "../../model/rules";
import { Button } from "../../base/ui/Button";
import { Choice } from "../../base/ui/Choice";
import { Icon } from "../../base/ui/Icon";
import { Toggle } from "../../base/ui/Toggle";
import { withBallot } from "../../model/openings/ballots";
import { recordAgainst, resultsOf } from "../../model/progress/results";
import { VariantList } from "../../widgets/variant/VariantList";
import { describeRecord } from "../../widgets/progress/advice";

const MODE_ICONS = { computer: "computer", device: "people", online: "globe" } as const;

interface Props {
  form: Ref<HTMLFormElement>;
  /** A position to start from, in place of the usual one. */
  fen: string | undefined;
  /** The side that will move first. */
  first: Color;
}

/** A plain HTML form whose fields are the play page's query, so it works before scripts load. */
export function SetupForm({ form, fen, first }: Props): VNode {
  const { mode, variant, side, clock, tableTop } = setup.value;
  // Matchmaking uses only the standard starting position, and offers no choice of side.
  const pairable = mode === "online" && !fen;
  const anyone = pairable && setup.value.anyone;
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();
  const submit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    if (mode !== "online") return;
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setFailure(undefined);
    // An online game's URL has no language in it, so the server uses the remembered one.
    rememberLanguage(language());
    const request = anyone
      ? playAnyone(variant, timeControl(clock) ?? null)
      : startOnline(...withBallot(setup.value, fen));
    void request.then(setFailure).finally(() => setBusy(false));
  };
  const errorMessage = mode === "online" && (offline.value ? t("online-offline") : failure);
  useEffect(() => setFailure(undefined), [offline.value]);
  const sideNotes = {
    first: t("color", { color: first }),
    second: t("color", { color: opponent(first) }),
    random: undefined,
  };

  return (
    <form
      ref={form}
      class="setup"
      action={pagePath("play")}
      aria-label={t("new-game")}
      autocomplete="off"
      onSubmit={submit}
    >
      <Choice
        label={t("mode")}
        name="mode"
        options={MODES.map((value) => ({
          value,
          label: t(`mode-${value}`),
          picture: <Icon name={MODE_ICONS[value]} />,
        }))}
        value={mode}
        onChange={(value) => changeSetup({ mode: value })}
      />
      {pairable && (
        <Choice
          label={t("online-whom")}
          name="whom"
          options={(["friend", "anyone"] as const).map((value) => ({
            value,
            label: t(`online-whom-${value}`),
            note: t(`online-whom-${value}-note`),
          }))}
          value={anyone ? "anyone" : "friend"}
          onChange={(value) => changeSetup({ anyone: value === "anyone" })}
        />
      )}
      <VariantList value={variant} onChange={(value) => changeSetup({ variant: value })} />
      {fen && <input type="hidden" name="fen" value={fen} />}
      {mode !== "device" && !anyone && (
        <Choice
          label={t("side")}
          name="side"
          options={SIDE_CHOICES.map((value) => ({
            value,
            label: t(`side-${value}`),
            note: sideNotes[value],
          }))}
          value={side}
          onChange={(value) => changeSetup({ side: value })}
        />
      )}
      {mode === "computer" ? (
        <LevelField />
      ) : (
        <Choice
          label={t("clock")}
          name="clock"
          options={CLOCKS.map((value) => ({
            value,
            label: value === "none" ? t("clock-none") : value,
          }))}
          value={clock as (typeof CLOCKS)[number]}
          onChange={(value) => changeSetup({ clock: value })}
        />
      )}
      {!anyone && <BallotField fen={fen} />}
      {mode === "device" && (
        <Toggle
          label={t("table-top-long")}
          checked={tableTop}
          onChange={(value) => changeSetup({ tableTop: value })}
        />
      )}
      {mode === "online" && <NameField />}
      <div class="setup-start">
        {errorMessage && (
          <p class="notice" role="alert">
            {errorMessage}
          </p>
        )}
        <Button
          look="primary"
          label={t(anyone ? "online-anyone" : `start-${mode}`)}
          disabled={busy}
          submit
        />
      </div>
    </form>
  );
}

function LevelField(): VNode {
  const { level, variant } = setup.value;
  const results = resultsOf(variant);
  const text = t("level-named", { level });
  return (
    <label class="field">
      <span class="label">
        {t("level")} <strong>{text}</strong>
      </span>
      <input
        type="range"
        name="level"
        min={1}
        max={TOP_LEVEL}
        value={level}
        aria-label={t("level")}
        aria-valuetext={text}
        aria-describedby={results.length > 0 ? "level-record" : undefined}
        onInput={(event) => changeSetup({ level: event.currentTarget.valueAsNumber })}
      />
      {results.length > 0 && (
        <span id="level-record" class="level-record">
          {describeRecord(recordAgainst(results, level))}
        </span>
      )}
    </label>
  );
}
