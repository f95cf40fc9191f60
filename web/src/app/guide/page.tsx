// Serves every page of the guide: the overview, and the detailed pages that it links to.
import "./guide.css";
import "./exhibits.css";
import "./other-pages.css";
import { h, type VNode } from "preact";
import { useState } from "preact/hooks";
import { type GuidePage, isGuidePage, type PageName } from "../../base/address/pages";
import { language } from "../../base/i18n";
import type { Block } from "../../model/content/guide";
import { Contents } from "./Contents";
import { Course } from "./Course";
import { SquareQuiz } from "./SquareQuiz";
import { Figure } from "../../widgets/exercise/Figure";
import { Exhibit, measureExhibits } from "./Exhibit";
import { Html } from "../../base/ui/Html";
import { KeyPoints } from "./KeyPoints";
import { BackToOverview, OtherPages } from "./OtherPages";
import { PlayLinks, Shortcuts } from "./PlayLinks";
import { faqData } from "./faq";
import { loadText, textSource } from "./text";
import { VariantSwitch } from "./VariantSwitch";
import { diagramOf } from "./diagrams";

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
  const [heights] = useState(measureExhibits);
  const exhibit = (name: string, content: VNode): VNode => {
    const id = `exhibit-${name}`;
    return (
      <Exhibit id={id} height={heights.get(id)}>
        {content}
      </Exhibit>
    );
  };
  const renderBlock = (block: Block, index: number): VNode | VNode[] => {
    switch (block.kind) {
      case "heading": {
        const link = <Html tag="a" href={`#${block.id}`} html={block.html} />;
        return h(`h${block.level}`, { id: block.id }, link) as VNode;
      }
      case "prose":
        return <Html tag="div" class="prose" html={block.html} />;
      case "figure":
        return block.items.map((item) =>
          exhibit(item.id, <Figure item={item} diagram={diagramOf(item.id)} />),
        );
      case "point":
        return <KeyPoints items={block.items} />;
      case "task":
        return exhibit("course", <Course items={block.items} />);
      case "variant":
        return exhibit(String(index), <VariantSwitch items={block.items} />);
      case "drill":
        return exhibit("drill", <SquareQuiz />);
      case "contents":
        return <Contents blocks={blocks} />;
      case "shortcuts":
        return <Shortcuts />;
      case "play":
        return <PlayLinks />;
    }
  };
  if (page === "guide") return <article class="guide overview">{blocks.map(renderBlock)}</article>;
  return (
    <article class="guide">
      <BackToOverview />
      {blocks.map(renderBlock)}
      <OtherPages page={page} />
    </article>
  );
}
