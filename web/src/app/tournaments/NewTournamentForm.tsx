import type { TargetedSubmitEvent, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { language, t } from "../../base/i18n";
import { rememberLanguage } from "../../base/i18n/preference";
import { useTabState } from "../../base/storage/tab";
import { Button } from "../../base/ui/Button";
import { Choice } from "../../base/ui/Choice";
import { NumberSelect } from "../../base/ui/NumberSelect";
import { TextField } from "../../base/ui/TextField";
import { Toggle } from "../../base/ui/Toggle";
import { takesBallot } from "../../model/openings/ballots";
import { setup } from "../../model/player/setup";
import { layoutOf } from "../../model/rules";
import { ApiError, randomKey } from "../../model/server/api";
import type { NewTournament } from "../../model/server/protocol";
import { createTournament } from "../../model/tournaments/api";
import { placePath, ROUND_BREAK } from "../../model/tournaments/places";
import { ClockChoice } from "../../widgets/clock-choice/ClockChoice";
import { PaceChoice } from "../../widgets/clock-choice/PaceChoice";
import { VariantSelect } from "../../widgets/variant/VariantSelect";
import {
  applicable,
  Draft,
  firstDraft,
  OPENINGS,
  positionFault,
  requestOf,
  SYSTEMS,
} from "./draft";

const ROUNDS = [0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13, 15];
const MINUTES = [10, 15, 20, 30, 40, 45, 60, 90, 120, 180];
const NO_SHOW_MINUTES = [1, 2, 3, 5, 10, 15, 30];

interface FieldsProps {
  draft: Draft;
  change: (part: Partial<Draft>) => void;
}

export function NewTournamentForm(): VNode {
  const [stored, store] = useTabState("tournament", Draft, firstDraft(setup.value.variant));
  const draft = applicable(stored);
  const change = (part: Partial<Draft>): void => store({ ...stored, ...part });
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();
  // Pressing the button again repeats the same request, and so cannot make a second tournament.
  const attempt = useRef<{ of: Draft; request: NewTournament; key: string } | undefined>(undefined);

  const submit = async (event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const fault = positionFault(draft);
    setFailure(fault);
    if (busy || fault) return;
    setBusy(true);
    if (attempt.current?.of !== stored)
      attempt.current = { of: stored, request: requestOf(draft), key: randomKey() };
    const created = await createTournament(attempt.current.request, attempt.current.key);
    setBusy(false);
    if (created instanceof ApiError) return setFailure(created.message);
    // Back then shows the form without a name, ready for another tournament.
    change({ name: "" });
    rememberLanguage(language());
    location.assign(placePath(created.id, created.token));
  };
  return (
    <form class="new-tournament card" autocomplete="off" onSubmit={(event) => void submit(event)}>
      <h2>{t("tournament-new")}</h2>
      <TextField
        label={t("tournament-name")}
        maxLength={80}
        placeholder={t("tournament-name-example")}
        value={draft.name}
        onInput={(name) => change({ name })}
      />
      <SystemFields draft={draft} change={change} />
      <VariantSelect
        label={t("variant")}
        value={draft.variant}
        onChange={(variant) => change({ variant })}
      />
      {draft.system === "arena" ? (
        <ClockChoice clock={draft.clock} onChange={(clock) => change({ clock })} />
      ) : (
        <PaceChoice clock={draft.clock} days={draft.days} onChange={change} />
      )}
      <MoreFields draft={draft} change={change} />
      {failure && (
        <p class="notice" role="alert">
          {failure}
        </p>
      )}
      <Button
        look="primary"
        label={t("tournament-create")}
        disabled={busy || import.meta.env.SSR}
        submit
      />
    </form>
  );
}

function SystemFields({ draft, change }: FieldsProps): VNode {
  return (
    <>
      <Choice
        label={t("tournament-system")}
        name="system"
        look="cards"
        options={SYSTEMS.map((value) => ({
          value,
          label: t(`system-${value}`),
          note: t(`system-${value}-about`),
        }))}
        value={draft.system}
        onChange={(system) => change({ system })}
      />
      {draft.system === "swiss" && (
        <NumberSelect
          label={t("tournament-rounds")}
          values={ROUNDS}
          describe={(count) =>
            count ? t("tournament-round-count", { count }) : t("tournament-rounds-auto")
          }
          value={draft.rounds}
          onChange={(rounds) => change({ rounds })}
        />
      )}
      {draft.system === "arena" && (
        <NumberSelect
          label={t("tournament-length")}
          values={MINUTES}
          describe={(count) => t("online-minutes", { count })}
          value={draft.minutes}
          onChange={(minutes) => change({ minutes })}
        />
      )}
    </>
  );
}

function MoreFields({ draft, change }: FieldsProps): VNode {
  const { system, variant, opening, double, automatic, noShow } = draft;
  const [wasUsed] = useState(double || automatic || opening !== "usual");
  const openings = OPENINGS.filter(
    (it) => it === "usual" || it === "position" || takesBallot(variant, undefined),
  );
  return (
    <details class="disclosure" open={wasUsed}>
      <summary>{t("tournament-options")}</summary>
      <div class="new-tournament-more">
        <Toggle
          label={t("tournament-double")}
          checked={double}
          onChange={(next) => change({ double: next })}
        />
        {system !== "arena" && (
          <Toggle
            label={t("tournament-automatic", { seconds: ROUND_BREAK })}
            checked={automatic}
            onChange={(next) => change({ automatic: next })}
          />
        )}
        <Choice
          label={t("tournament-opening")}
          name="opening"
          look="cards"
          options={openings.map((value) => ({ value, label: t(`tournament-opening-${value}`) }))}
          value={opening}
          onChange={(next) => change({ opening: next })}
        />
        {opening === "position" && (
          <TextField
            label={t("tournament-fen")}
            maxLength={500}
            placeholder={layoutOf(variant).start}
            value={draft.fen}
            onInput={(fen) => change({ fen })}
          />
        )}
        {!draft.days && (
          <NumberSelect
            label={t("tournament-no-show")}
            values={NO_SHOW_MINUTES}
            describe={(count) => t("online-minutes", { count })}
            value={noShow}
            onChange={(next) => change({ noShow: next })}
          />
        )}
      </div>
    </details>
  );
}
