import { defineConfig } from "vitest/config";
import { compileHints } from "./build/compile-hints.ts";
import { content } from "./build/content.ts";
import { endgames } from "./build/endgames.ts";
import { embedModules } from "./build/embed-modules.ts";
import { translations } from "./build/translations.ts";

/** What shows a game and shares it. Its styles stay with the shared ones, to keep their order. */
const GAME_SCREEN =
  /src\/widgets\/(share\/(?!Copyable|LazyEmbedForm)\w+|openings\/OpeningName|game\/(GameScreen|InWords|NewGame|Result|RuleNotes|ShareButton|StudyButton|surprises|time))\.tsx?$/;

/** Several pages use these, but a first game does not, so they stay in files of their own. */
const NOT_FOR_A_GAME = [
  /ts-fsrs|content\/puzzles\/|src\/(model\/(puzzles|repetition)|widgets\/puzzle)\//,
  /strategy-index|src\/model\/(review|lessons)\/(?!topics|links)|src\/model\/progress\/(mistakes|recentGames)/,
  /src\/widgets\/progress\/(?!advice)/,
  /src\/widgets\/exercise\//,
  /src\/(model|widgets)\/(tournaments|push|copy|challenges|link|clock-choice)\/(?!state)/,
  /src\/app\/shell\/data\/|src\/model\/server\/(connection|features)/,
  /src\/base\/ui\/(NumberSelect|Select|TextField|useSecondsUntil)|src\/widgets\/game\/NameField/,
  /src\/model\/(study\/|records\/(lines|findings|compare|search)|player\/drills)/,
  /src\/(model|widgets)\/library\//,
  /src\/model\/records\/(words|commands|shapes)|src\/(model|widgets)\/(worksheet|shapes)\//,
  /content\/openings\/names|src\/model\/(repertoire|openings\/(?!ballots))|widgets\/openings\/(?!OpeningName)/,
  /idb-keyval|src\/base\/storage\/database/,
  /src\/widgets\/coach\/(LineStepper|line-stepper)/,
];

/** On a slow line a request costs more than a few kilobytes, so what pages share is one file. */
const GROUPS = [
  // All that the root page needs in order to pick a language.
  { name: "root", test: /src\/base\/(address\/root|i18n\/preference)\.ts$/, priority: 2 },
  {
    name: "shared",
    minShareCount: 2,
    test: (id: string) => ![...NOT_FOR_A_GAME, GAME_SCREEN].some((path) => path.test(id)),
    priority: 1,
  },
  { name: "game", minShareCount: 2, test: GAME_SCREEN, includeDependenciesRecursively: false },
  {
    name: "exercise",
    minShareCount: 2,
    test: /src\/widgets\/(exercise\/(?!useExercise|script)|coach\/(LineStepper|line-stepper))/,
  },
  // What the home page adds for a returning player, which would otherwise be eight small files.
  {
    name: "progress",
    minShareCount: 2,
    test: /src\/model\/(review|lessons|progress|repertoire\/lines|player\/drills|puzzles\/(attempts|daily|dailySession|links|preferences|queue|themeStats)\.)|progress\/studyAdvice/,
  },
  // The small parts that the analysis board shares with the puzzles, the review and the library.
  {
    name: "teaching",
    minShareCount: 2,
    test: /src\/(model\/(records\/(words|commands|shapes)|worksheet\/(?!puzzles))|widgets\/(worksheet|shapes)\/|base\/ui\/Select)/,
  },
  {
    name: "study",
    minShareCount: 2,
    test: /src\/model\/(study\/(study|edits|reopen|exportedTree)|records\/(compare|lines|search|findings))\./,
  },
];

/** A pack of puzzles is named for its variant, by which the service worker decides to keep it. */
function assetFileNames({ originalFileNames }: { originalFileNames: string[] }): string {
  const variant = /content\/puzzles\/(\w+)\//.exec(originalFileNames[0] ?? "")?.[1];
  return `assets/${variant ? `${variant}-` : ""}[name]-[hash][extname]`;
}

/** So is the text of a page of the guide, such as `guide-pool`. */
function chunkFileNames({ facadeModuleId }: { facadeModuleId: string | null }): string {
  const page = /virtual:(guide-\w+)\//.exec(facadeModuleId ?? "")?.[1];
  return `assets/${page ? `${page}-` : ""}[name]-[hash].js`;
}

/** The oldest browsers that `src/app/shell/unsupported.ts` lets in. docs/contributing.md has what each lacks. */
const BROWSERS = ["chrome110", "edge110", "firefox115", "safari16", "ios16"];

export default defineConfig({
  logLevel: "warn",
  plugins: [embedModules(), content(), endgames(), translations(), compileHints()],
  // Scripts find each other by relative addresses, so that the site can be served from any folder.
  base: "./",
  environments: {
    client: {
      build: {
        outDir: "../site",
        emptyOutDir: true,
        manifest: true,
        license: { fileName: "licenses.txt" },
        modulePreload: { polyfill: false },
        rolldownOptions: {
          input: [
            "src/app/shell/main.tsx",
            "src/app/shell/redirect.ts",
            "src/app/shell/prepaint.ts",
            "src/app/shell/unsupported.ts",
            "src/app/shell/warmUpIntl.ts",
          ],
          checks: { pluginTimings: false },
          // Merging needs a helper, which would be one more file for every page to fetch.
          experimental: { chunkOptimization: { mergeCommonChunks: false } },
          output: { codeSplitting: { groups: GROUPS }, assetFileNames, chunkFileNames },
        },
      },
    },
    // The embedded board is bundled on its own, so that it neither splits nor loads the others' files.
    embed: {
      consumer: "client",
      build: {
        outDir: "../site",
        emptyOutDir: false,
        copyPublicDir: false,
        cssCodeSplit: false,
        modulePreload: false,
        rolldownOptions: {
          input: "src/app/embed/main.tsx",
          checks: { pluginTimings: false },
          output: {
            format: "iife",
            entryFileNames: "assets/embed.[hash].js",
            assetFileNames: "assets/embed.[hash][extname]",
          },
        },
      },
    },
    // A script that renders each page to static HTML.
    ssr: {
      build: {
        outDir: "node_modules/.cache/pages",
        copyPublicDir: false,
        rolldownOptions: { input: "build/write.ts" },
      },
    },
    serviceWorker: {
      consumer: "client",
      build: {
        outDir: "node_modules/.cache/service-worker",
        copyPublicDir: false,
        rolldownOptions: {
          input: "service-worker/main.ts",
          output: { format: "iife", entryFileNames: "main.js" },
        },
      },
    },
  },
  build: {
    target: BROWSERS,
    // The content security policy allows no inlined scripts or modules.
    assetsInlineLimit: 0,
  },
  worker: { format: "es" },
  test: { include: ["**/*.test.ts"], setupFiles: ["build/start-rules.ts"] },
});
