import type { Block } from "../../../model/content/guide";

export default import.meta.glob<Block[]>("/content/endgames/ja/*.md", {
  import: "default",
  eager: true,
});
