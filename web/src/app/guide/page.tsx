import "./guide.css";
import "./exhibits.css";
import { h, type VNode } from "preact";
import { useState } from "preact/hooks";
import { language } from "../../base/i18n";
import type { Block } from "../../model/content/guide";
import { Contents } from "./Contents";
import { Course } from "./Course";
import { SquareQuiz } from "./SquareQuiz";
import { Figure } from "../../widgets/exercise/Figure";
import { Exhibit, measureExhibits } from "./Exhibit";
import { Html } from "../../base/ui/Html";
import { KeyPoints } from "./KeyPoints";
import { PlayLinks, Shortcuts } from "./PlayLinks";
import { faqData } from "./faq";
import { loadText } from "./text";
import { VariantSwitch } from "./VariantSwitch";
import { diagramOf } from "./diagrams";

let blocks: Block[] = [];

export async function prepare(): Promise<void> {
  blocks = await loadText(language());
}

export function lazySources(): string[] {
  return [`virtual:guide/${language()}`];
}

export function Head(): VNode {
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
        const link = <a href={`#${block.id}`} dangerouslySetInnerHTML={{ __html: block.html }} />;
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
  return <article class="guide">{blocks.map(renderBlock)}</article>;
}
