import { useEffect, useState } from "preact/hooks";
import type { Heading } from "../../model/content/guide";

/**
 * A section becomes current when its heading scrolls above this fraction of the window's height.
 */
const READING_LINE = 0.3;

export interface Chapter extends Heading {
  sections: Heading[];
}

/** Where the reader is. Both are absent above the first chapter. */
export interface ReadingPosition {
  chapter: Chapter | undefined;
  section: Heading | undefined;
}

function isScrolledPast({ id }: Heading): boolean {
  // The last chapter is too short ever to reach the line.
  const atEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  const top = document.getElementById(id)?.getBoundingClientRect().top ?? Infinity;
  return atEnd || top < innerHeight * READING_LINE;
}

export function useReadingPosition(chapters: Chapter[]): ReadingPosition {
  const [chapter, setChapter] = useState<Chapter>();
  const [section, setSection] = useState<Heading>();
  useEffect(() => {
    const update = (): void => {
      const reached = chapters.findLast(isScrolledPast);
      setChapter(reached);
      setSection(reached?.sections.findLast(isScrolledPast));
    };
    update();
    addEventListener("scroll", update, { passive: true });
    return () => removeEventListener("scroll", update);
  }, [chapters]);
  return { chapter, section };
}
