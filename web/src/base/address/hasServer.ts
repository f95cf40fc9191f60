/** False in a site that `naname site export` wrote, which has no server behind it. */
export const HAS_SERVER: boolean = import.meta.env.SSR
  ? !process.argv.includes("--standalone")
  : !("standalone" in document.documentElement.dataset);
