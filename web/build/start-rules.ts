// Starts the rules under Node, for rendering pages and for unit tests.
import { readFileSync } from "node:fs";
import { initSync } from "../src/generated/rules.js";

initSync({ module: readFileSync("src/generated/rules_bg.wasm") });
