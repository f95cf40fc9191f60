import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Choice } from "../../base/ui/Choice";
import { Select } from "../../base/ui/Select";
import { listsOf } from "../../model/openings/catalogue";
import { HARDNESS_FILTERS, ORDERS } from "../../model/openings/search";
import { type Listing, MAX_SEARCH_LENGTH } from "./address";

interface Props {
  listing: Listing;
  onChange: (listing: Listing) => void;
}

function hardnessLabel(filter: Listing["hardness"]): string {
  return filter === "any" || filter === "even"
    ? t(`openings-filter-${filter}`)
    : t("openings-filter-side", { color: filter });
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
        name="hard"
        options={HARDNESS_FILTERS.map((value) => ({ value, label: hardnessLabel(value) }))}
        value={listing.hardness}
        onChange={(hardness) => change({ hardness })}
      />
      <Select
        label={t("openings-order")}
        name="order"
        options={ORDERS.map((value) => ({ value, label: t(`openings-order-${value}`) }))}
        value={listing.order}
        onChange={(order) => change({ order })}
      />
    </form>
  );
}
