import "./contents.css";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Dialog } from "../../base/ui/Dialog";
import { Icon } from "../../base/ui/Icon";
import type { Block, Heading } from "../../model/content/guide";
import { Html, plainText } from "../../base/ui/Html";
import { type Chapter, type Place, usePlace } from "./usePlace";

function chaptersOf(blocks: Block[]): Chapter[] {
  const chapters: Chapter[] = [];
  for (const heading of blocks.filter((block) => block.kind === "heading")) {
    if (heading.level === 2) chapters.push({ ...heading, sections: [] });
    if (heading.level === 3) chapters.at(-1)?.sections.push(heading);
  }
  return chapters;
}

/** Beside the text on a wide screen. On a narrow one it is in the text, and a bar stays at hand. */
export function Contents({ blocks }: { blocks: Block[] }): VNode {
  const chapters = useMemo(() => chaptersOf(blocks), [blocks]);
  const place = usePlace(chapters);
  return (
    <nav class="contents" id="contents" aria-label={t("guide-contents")}>
      <p>{t("guide-contents")}</p>
      <ol class="chapters">
        {chapters.map((chapter) => (
          <li key={chapter.id}>
            <Link to={chapter} current={chapter === place.chapter} />
          </li>
        ))}
      </ol>
      {!import.meta.env.SSR && <ChapterBar chapters={chapters} {...place} />}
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

/** Says where the reader is, and leads to the chapters on either side and to all the rest. */
function ChapterBar({ chapters, chapter, section }: Place & { chapters: Chapter[] }): VNode {
  const [open, setOpen] = useState(false);
  const bar = useRef<HTMLDivElement>(null);
  useEffect(
    () => bar.current?.querySelector<HTMLElement>("dialog [aria-current]")?.focus(),
    [open],
  );
  const index = chapters.findIndex((other) => other === chapter);
  const turn = (icon: "back" | "forward", to: Chapter | undefined): VNode => (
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
      {turn("back", chapters[index - 1])}
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="list" />
        <span>
          <small key={index}>
            {t("guide-contents")} {chapter && `· ${index + 1} / ${chapters.length}`}
          </small>{" "}
          <strong>{chapter ? plainText(chapter.html) : t("guide-chapter-choose")}</strong>
        </span>
      </button>
      {turn("forward", chapters[index + 1])}
      {open && (
        <Dialog title={t("guide-contents")} onClose={() => setOpen(false)}>
          {/* The click of any link ends up here. */}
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
