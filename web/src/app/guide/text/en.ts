import type { Block } from "../../../model/content/guide";

export default import.meta.glob<Block[]>("/content/guide/en/*.md", {
  import: "default",
  eager: true,
});
