/** The folder that the site is served from. `naname site export --base` writes it into the pages. */
export const ROOT: string = import.meta.env.SSR
  ? "/"
  : (document.documentElement.dataset["root"] ?? "/");
