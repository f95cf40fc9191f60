import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import type { Option } from "../../base/ui/Choice";
import { Select } from "../../base/ui/Select";
import { TextField } from "../../base/ui/TextField";
import { daysOf } from "../../model/library/rows";
import { describeScore } from "../../model/records/words";
import { COLORS, layoutOf, readPosition, type Variant, VARIANTS } from "../../model/rules";
import { Thumbnail } from "../../widgets/board/Thumbnail";
import {
  clearSearch,
  type Field,
  fields,
  FILTER_FIELDS,
  MAX_FIELD_LENGTH,
  setFields,
} from "./address";
import { oneOf, ONLY, readFen, RESULTS } from "./filter";
import { openingOptions } from "./openings";

function resultLabel(result: (typeof RESULTS)[number]): string {
  if (result === "won" || result === "lost") return t(`library-result-${result}`);
  return result === "none" ? t("analysis-no-result") : describeScore(result);
}

function any(): Option<string> {
  return { value: "", label: t("library-any") };
}

function Text({ name, label, example }: { name: Field; label: string; example?: string }): VNode {
  return (
    <TextField
      optional
      label={label}
      value={fields.value[name]}
      maxLength={MAX_FIELD_LENGTH}
      placeholder={example ?? ""}
      onInput={(value) => setFields({ [name]: value })}
    />
  );
}

function Menu(props: { name: Field; label: string; options: Option<string>[] }): VNode {
  const { name, label, options } = props;
  return (
    <Select
      name={name}
      label={label}
      value={fields.value[name]}
      options={[any(), ...options]}
      onChange={(value) => setFields({ [name]: value })}
    />
  );
}

interface Props {
  /** The player's own games are searched, in which a side needs no name. */
  hasOwn: boolean;
  /** The variant of the first game that is found. */
  foundIn: Variant | undefined;
}

export function SearchForm(props: Props): VNode {
  const used = FILTER_FIELDS.filter((name) => fields.value[name]).length;
  const [isOpen, setOpen] = useState(used > 0);
  return (
    <div class="library-search" role="search">
      <input
        type="search"
        aria-label={t("analysis-search")}
        placeholder={t("analysis-search")}
        maxLength={MAX_FIELD_LENGTH}
        value={fields.value.q}
        onInput={(event) => setFields({ q: event.currentTarget.value })}
      />
      <details
        class="disclosure"
        open={isOpen}
        onToggle={(event) => setOpen(event.currentTarget.open)}
      >
        <summary>
          {t("library-filters")}{" "}
          {used > 0 && <span class="chip">{t("library-filters-used", { count: used })}</span>}
        </summary>
        <Filters {...props} />
        {used > 0 && <Button label={t("library-clear")} onClick={clearSearch} />}
      </details>
    </div>
  );
}

function Filters({ hasOwn, foundIn }: Props): VNode {
  const { player, from, to, side, result, opening } = fields.value;
  const variant = oneOf(VARIANTS, fields.value.variant);
  const openings = useMemo(() => openingOptions(variant), [variant]);
  const hasPlayer = hasOwn || player.trim() !== "";
  const results = RESULTS.filter(
    (it) => hasPlayer || it === result || (it !== "won" && it !== "lost"),
  );
  const badDate = [from, to].some((date) => date.trim().length >= 4 && !daysOf(date));
  return (
    <div class="library-filters">
      <Text name="player" label={t("library-player")} example={hasOwn ? t("you") : ""} />
      <Text name="event" label={t("tag-event")} />
      <Text name="from" label={t("library-from")} example="1950" />
      <Text name="to" label={t("library-to")} example="1994-08-31" />
      {badDate && (
        <p class="notice" role="status">
          {t("library-bad-date")}
        </p>
      )}
      <Menu
        name="result"
        label={t("tag-result")}
        options={results.map((it) => ({ value: it, label: resultLabel(it) }))}
      />
      <Menu
        name="side"
        label={t("library-side")}
        options={COLORS.map((color) => ({ value: color, label: t("color", { color }) }))}
      />
      {side && !hasPlayer && (
        <p class="notice" role="status">
          {t("library-side-needs-player")}
        </p>
      )}
      <Select
        name="variant"
        label={t("variant")}
        value={fields.value.variant}
        options={[any(), ...VARIANTS.map((it) => ({ value: it, label: t(`variant-${it}`) }))]}
        onChange={(next) =>
          setFields({ variant: next, opening: opening.startsWith(next) ? opening : "" })
        }
      />
      <Select
        name="opening"
        label={t("library-opening")}
        value={opening}
        options={[any()]}
        groups={openings}
        onChange={(value) => setFields({ opening: value })}
      />
      <PositionField foundIn={foundIn} />
      <Menu
        name="only"
        label={t("library-only")}
        options={ONLY.map((it) => ({ value: it, label: t(`library-only-${it}`) }))}
      />
    </div>
  );
}

function PositionField({ foundIn }: Pick<Props, "foundIn">): VNode {
  const { fen, variant } = fields.value;
  const read = fen.trim() ? readFen(fen, oneOf(VARIANTS, variant)) : [];
  const fitting = typeof read === "string" ? [] : read;
  // The same numbers name other squares in English, Italian and Spanish draughts.
  const shown = fitting.find((it) => it.variant === foundIn) ?? fitting[0];
  return (
    <div class="library-position">
      <Text name="fen" label={t("library-position")} example="W:W21-32:B1-10,12,15" />
      {shown && (
        <Thumbnail
          position={readPosition(shown.variant, shown.fen)}
          bottom={layoutOf(shown.variant).firstMover}
        />
      )}
      {typeof read === "string" && (
        <p class="notice" role="status">
          {read}
        </p>
      )}
    </div>
  );
}
