import type { Manifest, ManifestChunk } from "vite";

export type { Manifest };

/** The bundled files that a page needs. */
export interface Assets {
  script: string;
  /** Preloaded with the script, which would otherwise discover them one after another. */
  modules: string[];
  styles: string[];
}

export function fileOf(manifest: Manifest, source: string): string {
  return `/${chunkOf(manifest, source).file}`;
}

function chunkOf(manifest: Manifest, source: string): ManifestChunk {
  const chunk = manifest[source];
  if (!chunk) throw new Error(`${source} is not in the bundle`);
  return chunk;
}

/** What `entry` needs in order to run, along with the `lazy` modules that it will import. */
export function assetsOf(manifest: Manifest, entry: string, ...lazy: string[]): Assets {
  const chunks = new Set<ManifestChunk>();
  const visit = (source: string): void => {
    const chunk = chunkOf(manifest, source);
    if (chunks.has(chunk)) return;
    chunks.add(chunk);
    chunk.imports?.forEach(visit);
  };
  [entry, ...lazy].forEach(visit);
  const [, ...modules] = [...chunks].map((chunk) => `/${chunk.file}`);
  const styles = [...chunks].flatMap((chunk) => chunk.css ?? []).map((file) => `/${file}`);
  return { script: fileOf(manifest, entry), modules, styles: [...new Set(styles)] };
}
