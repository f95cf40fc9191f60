import { signal } from "@preact/signals";

export const TABS = ["moves", "explorer", "games", "details"] as const;

type Tab = (typeof TABS)[number];

export const tab = signal<Tab>("moves");

/** For something that has just been opened. A phone has no room for both the list and the board. */
export function showTab(name: Tab): void {
  tab.value = name;
  if (name === "moves") scrollTo({ top: 0 });
  else document.querySelector(".analysis-tabs")?.scrollIntoView({ block: "nearest" });
}
