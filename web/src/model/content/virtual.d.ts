// The modules that the plugins in build/ make from content/. Each fetches one language's chapters.

declare module "virtual:guide-*" {
  type Block = import("./guide").Block;
  export default function load(language: string): Promise<{ default: Block[][] }>;
}

declare module "virtual:drills" {
  type Lesson = import("./endgames").Lesson;
  export default function load(language: string, variant: string): Promise<{ default: Lesson[] }>;
}

declare module "virtual:strategy" {
  type Lesson = import("./lessons").StrategyLesson;
  export default function load(language: string, variant: string): Promise<{ default: Lesson[] }>;
}

declare module "virtual:strategy-index" {
  const index: import("./lessons").LessonIndex;
  export default index;
}
