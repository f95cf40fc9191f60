import { signal } from "@preact/signals";

export const TABS = ["moves", "lines", "explorer", "games", "details"] as const;

type Tab = (typeof TABS)[number];

export const tab = signal<Tab>("moves");

/** Whether a phone gives the panel some of the board's room. */
export const panelExpanded = signal(false);

/** Selects a tab for what has just been opened. A list of games needs the larger panel. */
export function showTab(name: Tab): void {
  tab.value = name;
  panelExpanded.value = name === "games";
}
