import "../../widgets/game/game.css";
import "./endgames.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { BadAddress, orBadAddress } from "../../model/links/query";
import { language, t } from "../../base/i18n";
import { pageQuery } from "../../base/address/pages";
import { ErrorPage } from "../../base/ui/ErrorPage";
import { type Place, placeUrl, readPlace } from "./address";
import { DrillList } from "./DrillList";
import { DrillScreen } from "./DrillScreen";
import { type Lesson, loadLessons } from "./lessons";

let lessons: Lesson[] = [];

export async function prepare(): Promise<void> {
  lessons = await loadLessons(language());
}

export function lazySources(): string[] {
  return [`src/app/endgames/text/${language()}.ts`];
}

export function Page(): VNode {
  const [place, setPlace] = useState(() => orBadAddress(() => readPlace(pageQuery(), lessons)));
  if (place instanceof BadAddress) {
    return <ErrorPage title={t("bad-address")}>{place.message}</ErrorPage>;
  }
  // Within a drill the page stays, and so does the worker with its tables.
  const go = (next: Place): void => {
    history.replaceState(null, "", placeUrl(next));
    setPlace(next);
  };
  const { variant, lesson } = place;
  const own = lessons.filter((other) => other.variant === variant);
  return lesson ? (
    <DrillScreen place={place} lesson={lesson} next={own[own.indexOf(lesson) + 1]} onGo={go} />
  ) : (
    <DrillList variant={variant} lessons={own} onVariant={(variant) => go({ variant })} />
  );
}
