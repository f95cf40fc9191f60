// The collection that the analysis board lists and explores.
import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import { ownValue } from "../../base/storage/own";
import { readTabValue, writeTabValue } from "../../base/storage/tab";
import { type Color, COLORS } from "../rules";
import { MY_GAMES } from "./collection";
import { collections } from "./collections";

const KEY = "analysis-collection";

/** A new tab starts with the choice that was made last in any tab. */
const latest = ownValue(KEY, v.string());

/** A collection's id, or `myGamesAs` a side, or empty for none. */
export const collectionChoice = signal(readTabValue(KEY, v.string()) ?? latest.value ?? "");

export function chooseCollection(choice: string): void {
  collectionChoice.value = choice;
  writeTabValue(KEY, choice);
  latest.set(choice);
}

export function myGamesAs(side: Color): string {
  return `${MY_GAMES.id}-${side}`;
}

/** Only the games that the player had this side of count. */
export const currentSide = computed(() =>
  COLORS.find((side) => myGamesAs(side) === collectionChoice.value),
);

export const currentCollection = computed(() =>
  currentSide.value || collectionChoice.value === MY_GAMES.id
    ? MY_GAMES
    : collections.value.find(({ id }) => id === collectionChoice.value),
);
