// Serves every page of the guide: the overview, and the detailed pages that it links to.
import "./guide.css";
import "./exhibits.css";
import "./other-pages.css";
import { h, type VNode } from "preact";
import { type GuidePage, isGuidePage, type PageName } from "../../base/address/pages";
import { language } from "../../base/i18n";
import type { Block } from "../../model/content/guide";
import { VARIANTS } from "../../model/rules";
import { Contents } from "./Contents";
import { Course } from "./Course";
import { SquareQuiz } from "./SquareQuiz";
import { GuideFigure } from "./GuideFigure";
import { LiveArticle } from "./LiveArticle";
import { Html } from "../../base/ui/Html";
import { KeyPoints } from "./KeyPoints";
import { BackToOverview, OtherPages } from "./OtherPages";
import { PlayLinks, Shortcuts, VariantLinks } from "./PlayLinks";
import { faqData } from "./faq";
import { loadText, textSource } from "./text";
import { VariantSwitch } from "./VariantSwitch";

let page: GuidePage = "guide";
let blocks: Block[] = [];

export async function prepare(name: PageName): Promise<void> {
  if (isGuidePage(name)) page = name;
  blocks = await loadText(page, language());
}

export function lazySources(): string[] {
  return [textSource(page, language())];
}

export function Head(): VNode | null {
  if (page !== "guide") return null;
  const json = JSON.stringify(faqData(blocks, language())).replaceAll("<", "\\u003c");
  return <script type="application/ld+json" dangerouslySetInnerHTML={{ __html: json }} />;
}

export function Page(): VNode {
  const variant = VARIANTS.find((name) => page === `guide-${name}`);
  const parts = new Map<string, VNode>();
  const live = (id: string, kind: string, content: VNode): VNode => {
    parts.set(id, content);
    return (
      <div id={id} class={kind} data-static>
        {content}
      </div>
    );
  };
  const exhibit = (name: string, content: VNode): VNode =>
    live(`exhibit-${name}`, "exhibit", content);
  const renderBlock = (block: Block, index: number): VNode | VNode[] => {
    switch (block.kind) {
      case "heading": {
        const link = <Html tag="a" href={`#${block.id}`} html={block.html} />;
        return h(`h${block.level}`, { id: block.id }, link) as VNode;
      }
      case "prose":
        return <Html tag="div" class="prose" html={block.html} />;
      case "figure":
        return block.items.map((item) => exhibit(item.id, <GuideFigure item={item} />));
      case "point":
        return <KeyPoints items={block.items} />;
      case "task":
        return exhibit("course", <Course items={block.items} />);
      case "variant":
        return exhibit(String(index), <VariantSwitch items={block.items} />);
      case "drill":
        return exhibit("drill", <SquareQuiz />);
      case "contents":
        return live("contents-place", "contents-place", <Contents blocks={blocks} />);
      case "shortcuts":
        return <Shortcuts />;
      case "play":
        return variant ? <VariantLinks variant={variant} /> : <PlayLinks />;
    }
  };
  const content = blocks.map(renderBlock);
  const kind = page === "guide" ? "guide overview" : "guide";
  if (!import.meta.env.SSR) return <LiveArticle class={kind} parts={parts} />;
  return (
    <article class={kind}>
      {page !== "guide" && <BackToOverview />}
      {content}
      {page !== "guide" && <OtherPages page={page} />}
    </article>
  );
}
