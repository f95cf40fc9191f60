import { signal } from "@preact/signals";

export const TABS = ["moves", "explorer", "games", "details"] as const;

type Tab = (typeof TABS)[number];

export const tab = signal<Tab>("moves");

/** Selects a tab and scrolls to it, or to the board for `moves`: a phone cannot show both. */
export function showTab(name: Tab): void {
  tab.value = name;
  if (name === "moves") scrollTo({ top: 0 });
  else document.querySelector(".analysis-tabs")?.scrollIntoView({ block: "nearest" });
}
