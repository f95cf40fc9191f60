import "./lessons.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { pageQuery } from "../../base/address/pages";
import { replaceAddress } from "../../base/address/replaceAddress";
import { language, t } from "../../base/i18n";
import { ErrorPage } from "../../base/ui/ErrorPage";
import type { StrategyLesson } from "../../model/content/lessons";
import { courseUrl } from "../../model/lessons/links";
import { BadAddress, orBadAddress } from "../../model/links/query";
import type { Variant } from "../../model/rules";
import { readLessonAddress } from "./address";
import { lessonsOf, loadCourse } from "./course";
import { LessonList } from "./LessonList";
import { LessonScreen } from "./LessonScreen";

let course: StrategyLesson[] = [];

export async function prepare(): Promise<void> {
  course = await loadCourse(language());
}

export function lazySources(): string[] {
  return [`virtual:strategy/${language()}`];
}

export function Page(): VNode {
  const [address, setAddress] = useState(() =>
    orBadAddress(() => readLessonAddress(pageQuery(), course)),
  );
  if (address instanceof BadAddress) {
    return <ErrorPage title={t("bad-address")}>{address.message}</ErrorPage>;
  }
  const { variant, open } = address;
  const lessons = lessonsOf(course, variant);
  const showVariant = (chosen: Variant): void => {
    replaceAddress(courseUrl(chosen));
    setAddress({ variant: chosen });
  };
  return open ? (
    <LessonScreen variant={variant} lesson={open.lesson} lessons={lessons} opened={open.place} />
  ) : (
    <LessonList variant={variant} lessons={lessons} onVariant={showVariant} />
  );
}
