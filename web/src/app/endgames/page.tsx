import "./endgames.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { BadAddress, orBadAddress } from "../../model/links/query";
import { language, t } from "../../base/i18n";
import { pageQuery } from "../../base/address/pages";
import { ErrorPage } from "../../base/ui/ErrorPage";
import { setShownRound, shownRound } from "../../model/player/drills";
import { type DrillAddress, drillUrl, readDrillAddress } from "./address";
import { DrillList } from "./DrillList";
import { DrillScreen } from "./DrillScreen";
import { type Lesson, loadLessons } from "./lessons";

let lessons: Lesson[] = [];

export async function prepare(): Promise<void> {
  lessons = await loadLessons(language());
}

export function lazySources(): string[] {
  return [`virtual:lessons/${language()}`];
}

function openAddress(): DrillAddress {
  const query = pageQuery();
  const address = readDrillAddress(query, lessons);
  if (address.lesson && !query.has("drill")) {
    // The day's drill has just been chosen. It needs a position still to be won, and must stay the
    // same at a reload.
    if (shownRound(address.lesson, "attack")?.done) setShownRound(address.lesson, "attack");
    history.replaceState(null, "", drillUrl(address));
  }
  return address;
}

export function Page(): VNode {
  const [address, setAddress] = useState(() => orBadAddress(openAddress));
  if (address instanceof BadAddress) {
    return <ErrorPage title={t("bad-address")}>{address.message}</ErrorPage>;
  }
  // Navigate without loading a new page, which would restart the worker that holds the tables.
  const navigate = (next: DrillAddress): void => {
    history.replaceState(null, "", drillUrl(next));
    setAddress(next);
  };
  const { variant, lesson } = address;
  const ofVariant = lessons.filter((other) => other.variant === variant);
  return lesson ? (
    <DrillScreen
      address={address}
      lesson={lesson}
      next={ofVariant[ofVariant.indexOf(lesson) + 1]}
      onNavigate={navigate}
    />
  ) : (
    <DrillList
      variant={variant}
      lessons={ofVariant}
      onVariant={(variant) => navigate({ variant })}
    />
  );
}
