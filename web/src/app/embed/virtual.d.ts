declare module "virtual:compressed-rules" {
  /** The rules' WebAssembly module, in the form that `decompress` reads. build/embed-modules.ts makes it. */
  const text: string;
  export default text;
}
