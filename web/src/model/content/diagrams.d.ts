declare module "*/diagrams.toml" {
  const diagrams: Record<string, import("./guide").Diagram>;
  export default diagrams;
}
