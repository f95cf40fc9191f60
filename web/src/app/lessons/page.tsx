import "./lessons.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { pageQuery } from "../../base/address/pages";
import { replaceAddress } from "../../base/address/replaceAddress";
import { language, t } from "../../base/i18n";
import { ErrorPage } from "../../base/ui/ErrorPage";
import { useAsync } from "../../base/ui/useAsync";
import { courseUrl } from "../../model/lessons/links";
import { BadAddress, orBadAddress } from "../../model/links/query";
import type { Variant } from "../../model/rules";
import { readOpenLesson, variantIn } from "./address";
import { type Course, loadCourse } from "./course";
import { LessonList } from "./LessonList";
import { LessonScreen } from "./LessonScreen";

/** Only the address or the device knows the variant, so the page's HTML preloads no course. */
let addressed: Course;

export async function prepare(): Promise<void> {
  const variant = variantIn(pageQuery());
  // Offline, this variant may be missing where another is not. The list says so, and offers them.
  addressed = await loadCourse(language(), variant).catch(() => ({ variant, lessons: [] }));
}

export function Page(): VNode {
  const [open] = useState(() => orBadAddress(() => readOpenLesson(pageQuery(), addressed)));
  if (open instanceof BadAddress) {
    return <ErrorPage title={t("bad-address")}>{open.message}</ErrorPage>;
  }
  return open ? (
    <LessonScreen {...addressed} lesson={open.lesson} opened={open.place} />
  ) : (
    <Courses />
  );
}

function Courses(): VNode {
  const [chosen, setChosen] = useState(addressed.variant);
  const { value = addressed, failed = false } = useAsync(
    () => loadCourse(language(), chosen),
    [chosen],
  );
  const choose = (variant: Variant): void => {
    replaceAddress(courseUrl(variant));
    setChosen(variant);
  };
  return <LessonList course={value} chosen={chosen} hasFailed={failed} onVariant={choose} />;
}
