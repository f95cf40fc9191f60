declare module "*/examples.toml" {
  const examples: Record<string, import("../../model/content/endgames").Example>;
  export default examples;
}
