import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Choice } from "../../base/ui/Choice";
import { listsOf } from "../../model/openings/catalogue";
import { HARDNESS_FILTERS, ORDERS } from "../../model/openings/search";
import { type Listing, MAX_SEARCH_LENGTH } from "./address";

interface Props {
  listing: Listing;
  onChange: (listing: Listing) => void;
}

/** Chooses a list, narrows it and sorts it. */
export function SearchForm({ listing, onChange }: Props): VNode {
  const lists = listsOf(listing.variant);
  const change = (fields: Partial<Listing>): void => onChange({ ...listing, ...fields });
  return (
    <form class="opening-search" role="search" onSubmit={(event) => event.preventDefault()}>
      {lists.length > 1 && (
        <Choice
          label={t("openings-list")}
          name="list"
          options={lists.map((value) => ({ value, label: t(`openings-list-${value}`) }))}
          value={listing.list}
          onChange={(list) => change({ list })}
        />
      )}
      <input
        type="search"
        autocomplete="off"
        aria-label={t("openings-search")}
        placeholder={t("openings-search")}
        maxLength={MAX_SEARCH_LENGTH}
        value={listing.text}
        onInput={({ currentTarget }) => change({ text: currentTarget.value })}
      />
      <Select
        label={t("openings-filter")}
        options={HARDNESS_FILTERS}
        describe={(color) =>
          color === "any" || color === "even"
            ? t(`openings-filter-${color}`)
            : t("openings-filter-side", { color })
        }
        value={listing.hardness}
        onChange={(hardness) => change({ hardness })}
      />
      <Select
        label={t("openings-order")}
        options={ORDERS}
        describe={(order) => t(`openings-order-${order}`)}
        value={listing.order}
        onChange={(order) => change({ order })}
      />
    </form>
  );
}

interface SelectProps<T> {
  label: string;
  options: readonly T[];
  describe: (value: T) => string;
  value: T;
  onChange: (value: T) => void;
}

function Select<T extends string>(props: SelectProps<T>): VNode {
  const { label, options, describe, value, onChange } = props;
  return (
    <select
      aria-label={label}
      autocomplete="off"
      value={value}
      onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex] ?? value)}
    >
      {options.map((option) => (
        <option key={option} value={option}>
          {describe(option)}
        </option>
      ))}
    </select>
  );
}
