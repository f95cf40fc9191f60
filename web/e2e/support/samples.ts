// What each release stored, as it stored it: `stored/VERSION/KEY.txt`. A sample is never edited.
import { readdirSync, readFileSync } from "node:fs";

const FOLDER = "e2e/stored";

export const samples = readdirSync(FOLDER, { recursive: true, encoding: "utf8" }).flatMap(
  (file) => {
    const [, version, key] = /^(\d+)[/\\](.+)\.txt$/.exec(file) ?? [];
    if (!key) return [];
    const text = readFileSync(`${FOLDER}/${file}`, "utf8");
    return { version: Number(version), key, name: key.split(".")[0]!, text };
  },
);

export const exportSample = `${FOLDER}/export-1.txt`;
