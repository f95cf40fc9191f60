import type { Plugin } from "vite";

/**
 * Has Chromium compile each script in the background as it arrives. It would otherwise compile each
 * function at its first call, on the main thread.
 */
export function compileHints(): Plugin {
  return {
    name: "compile-hints",
    applyToEnvironment: ({ name }) => name === "client",
    generateBundle: {
      // The comment must be the first line, and Vite puts code of its own above a banner.
      order: "post",
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === "chunk") file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      },
    },
  };
}
