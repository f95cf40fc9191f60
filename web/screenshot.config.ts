import { defineConfig } from "@playwright/test";
import tests from "./playwright.config";

/** Takes the project's pictures, with the server and browser of the tests. */
export default defineConfig(tests, { testMatch: ["screenshot.ts", "preview-pictures.ts"] });
