// The progressive web app's manifest, and the service worker with its list of files.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Release } from "../service-worker/release";
import { language, t } from "../src/base/i18n";
import { VARIANTS } from "../src/generated/variants";

/** The header's colour, `--brand` in `theme.css`, which the browser's own bars continue. */
export const THEME_COLOR = { light: "#22306a", dark: "#1e2a5c" };

/**
 * The web app manifest, which goes in its language's folder. Its addresses are relative, so that
 * the site can be moved.
 */
export function appManifest(): string {
  const icon = (size: number, purpose: string): object => ({
    src: `../icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose,
  });
  return JSON.stringify({
    name: "Naname",
    description: t("page-home-description"),
    lang: language(),
    start_url: "../",
    scope: "../",
    display: "standalone",
    background_color: THEME_COLOR.light,
    theme_color: THEME_COLOR.light,
    categories: ["games", "education"],
    icons: [icon(192, "any"), icon(512, "any"), icon(512, "maskable")],
    shortcuts: (["guide", "puzzles", "analysis"] as const).map((name) => ({
      name: t(`nav-${name}`),
      url: `${name}/`,
    })),
  });
}

function sha256(content: string | Buffer): string {
  return createHash("sha256").update(content).digest("base64");
}

/** The engine is fetched first, as the player may be about to start a game, and puzzles last. */
function downloadOrder(path: string): number {
  return path.includes("/engine_bg") ? 0 : path.endsWith(".json") ? 2 : 1;
}

/** What the service worker shows for a push, in the current language. */
export function notificationWords(): Record<string, string> {
  const kinds = ["joined", "move", "round", "ended"] as const;
  const titles = kinds.map((kind): [string, string] => [kind, t(`notification-${kind}`)]);
  return { ...Object.fromEntries(titles), against: t("online-against", { name: "NAME" }) };
}

/** The service worker for a site of these files. */
export function serviceWorker(
  files: Map<string, string | Buffer>,
  notifications: Release["notifications"],
): string {
  const hashes = [...files]
    .map(([path, content]): [string, string] => [path, `sha256-${sha256(content)}`])
    .toSorted(([a], [b]) => downloadOrder(a) - downloadOrder(b));
  const release: Release = {
    version: sha256(JSON.stringify(hashes)).slice(0, 12),
    assets: Object.fromEntries(hashes.filter(([path]) => path.startsWith("assets/"))),
    others: [...files.keys()].filter((path) => !path.startsWith("assets/")),
    variants: VARIANTS,
    notifications,
  };
  const script = readFileSync("node_modules/.cache/service-worker/main.js", "utf8");
  return `const RELEASE = ${JSON.stringify(release)};\n${script}`;
}
