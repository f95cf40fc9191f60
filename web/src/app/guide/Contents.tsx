import "./contents.css";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Dialog } from "../../base/ui/Dialog";
import { Icon } from "../../base/ui/Icon";
import type { Block, Heading } from "../../model/content/guide";
import { Html, plainText } from "../../base/ui/Html";
import { type Chapter, type ReadingPosition, useReadingPosition } from "./useReadingPosition";

function chaptersOf(blocks: Block[]): Chapter[] {
  const chapters: Chapter[] = [];
  for (const heading of blocks.filter((block) => block.kind === "heading")) {
    if (heading.level === 2) chapters.push({ ...heading, sections: [] });
    if (heading.level === 3) chapters.at(-1)?.sections.push(heading);
  }
  return chapters;
}

/**
 * The table of contents. On a wide screen it is a sidebar. On a narrow one it is part of the text,
 * and `ChapterBar` stays at the bottom of the screen.
 */
export function Contents({ blocks }: { blocks: Block[] }): VNode {
  const chapters = useMemo(() => chaptersOf(blocks), [blocks]);
  const reading = useReadingPosition(chapters);
  return (
    <nav class="contents" id="contents" aria-label={t("guide-contents")}>
      <p>{t("guide-contents")}</p>
      <ol class="chapters">
        {chapters.map((chapter) => (
          <li key={chapter.id}>
            <Link to={chapter} current={chapter === reading.chapter} />
          </li>
        ))}
      </ol>
      {!import.meta.env.SSR && <ChapterBar chapters={chapters} {...reading} />}
    </nav>
  );
}

function Link({ to, current }: { to: Heading; current: boolean }): VNode {
  return (
    <a href={`#${to.id}`} aria-current={current ? "location" : undefined}>
      <Html html={to.html} />
    </a>
  );
}

/** Shows the current chapter, with buttons for the previous one, the next one and the full list. */
function ChapterBar({
  chapters,
  chapter,
  section,
}: ReadingPosition & { chapters: Chapter[] }): VNode {
  const [open, setOpen] = useState(false);
  const bar = useRef<HTMLDivElement>(null);
  useEffect(
    () => bar.current?.querySelector<HTMLElement>("dialog [aria-current]")?.focus(),
    [open],
  );
  const index = chapters.findIndex((other) => other === chapter);
  const chapterButton = (icon: "back" | "forward", to: Chapter | undefined): VNode => (
    <Button
      look="icon"
      icon={icon}
      label={t(`guide-chapter-${icon}`)}
      href={`#${to?.id ?? "top"}`}
      disabled={!to}
    />
  );
  return (
    <div ref={bar} class="chapter-bar">
      {chapterButton("back", chapters[index - 1])}
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="list" />
        <span>
          <small key={index}>
            {t("guide-contents")} {chapter && `· ${index + 1} / ${chapters.length}`}
          </small>{" "}
          <strong>{chapter ? plainText(chapter.html) : t("guide-chapter-choose")}</strong>
        </span>
      </button>
      {chapterButton("forward", chapters[index + 1])}
      {open && (
        <Dialog title={t("guide-contents")} onClose={() => setOpen(false)}>
          {/* A click on any link bubbles up to the list, and closes the dialog. */}
          <ol class="chapters" onClick={() => setOpen(false)}>
            {chapters.map((other) => (
              <li key={other.id}>
                <Link to={other} current={other === chapter && !section} />
                {other === chapter && other.sections.length > 0 && (
                  <ul>
                    {other.sections.map((part) => (
                      <li key={part.id}>
                        <Link to={part} current={part === section} />
                      </li>
                    ))}
                  </ul>
                )}
              </li>
            ))}
          </ol>
        </Dialog>
      )}
    </div>
  );
}
