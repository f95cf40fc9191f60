import type { Block } from "../../model/content/guide";
import { plainText } from "../../base/ui/Html";

/** The chapter of frequent questions as schema.org data, for search engines. */
export function faqData(blocks: Block[], language: string): object {
  const after = blocks.slice(
    blocks.findIndex((block) => "id" in block && block.id === "questions") + 1,
  );
  const chapter = after.slice(
    0,
    after.findIndex((block) => block.kind === "heading" && block.level === 2),
  );
  const questions: { name: string; answer: string[] }[] = [];
  for (const block of chapter) {
    if (block.kind === "heading") questions.push({ name: plainText(block.html), answer: [] });
    if (block.kind === "prose") questions.at(-1)?.answer.push(plainText(block.html));
  }
  return {
    "@context": "https://schema.org",
    "@type": "FAQPage",
    inLanguage: language,
    mainEntity: questions.map(({ name, answer }) => ({
      "@type": "Question",
      name,
      acceptedAnswer: { "@type": "Answer", text: answer.join(" ") },
    })),
  };
}
