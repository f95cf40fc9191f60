/** The folder that the site is served from. `--base` or `--public-url` writes it into the pages. */
export const ROOT: string = import.meta.env.SSR
  ? "/"
  : (document.documentElement.dataset["root"] ?? "/");
