// The modules that build/translations.ts makes from content/. Each fetches one language's chapters.

declare module "virtual:guide-*" {
  type Block = import("./guide").Block;
  export default function load(language: string): Promise<{ default: Block[][] }>;
}

declare module "virtual:lessons" {
  export { default } from "virtual:guide-*";
}

declare module "virtual:strategy" {
  type Lesson = import("./lessons").StrategyLesson;
  export default function load(language: string, variant: string): Promise<{ default: Lesson[] }>;
}

declare module "virtual:strategy-index" {
  const index: import("./lessons").LessonIndex;
  export default index;
}
