declare module "*/diagrams.toml" {
  const diagrams: Record<string, import("../../model/content/guide").Diagram>;
  export default diagrams;
}
