import "./endgames.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { BadAddress, orBadAddress } from "../../model/links/query";
import { language, t } from "../../base/i18n";
import { pageQuery } from "../../base/address/pages";
import { ErrorPage } from "../../base/ui/ErrorPage";
import { setShownRound, shownRound } from "../../model/player/drills";
import { type DrillAddress, drillUrl, readDrillAddress, variantIn } from "./address";
import { DrillList } from "./DrillList";
import { DrillScreen } from "./DrillScreen";
import { type Course, loadCourse } from "./lessons";

/** Only the address or the device knows the variant, so the page's HTML preloads no lessons. */
let addressed: Course;

export async function prepare(): Promise<void> {
  const variant = variantIn(pageQuery());
  // Offline, this variant may be missing where another is not. The list says so, and offers them.
  addressed = await loadCourse(language(), variant).catch(() => ({ variant, lessons: [] }));
}

function openAddress(): DrillAddress {
  const query = pageQuery();
  const address = readDrillAddress(query, addressed);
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
  const { lessons } = addressed;
  return lesson ? (
    <DrillScreen
      address={address}
      lesson={lesson}
      next={lessons[lessons.indexOf(lesson) + 1]}
      onNavigate={navigate}
    />
  ) : (
    <DrillList first={addressed} variant={variant} onVariant={(variant) => navigate({ variant })} />
  );
}
