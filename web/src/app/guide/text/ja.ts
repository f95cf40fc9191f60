import type { Block } from "../../../model/content/guide";

export default import.meta.glob<Block[]>("/content/guide/ja/*.md", {
  import: "default",
  eager: true,
});
