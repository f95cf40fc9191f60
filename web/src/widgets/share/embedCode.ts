// The address of an embedded board, and the HTML that puts it on another site.
import { embedPath } from "../../base/address/embedPath";
import { LINK_VERSION } from "../../model/links/version";

/** In CSS pixels. On a phone the frame is narrower, and the page within it rearranges itself. */
const SIZES = { position: [400, 450], game: [700, 500], puzzle: [420, 540] } as const;

export interface Embed {
  kind: keyof typeof SIZES;
  /** What a screen reader calls the frame. */
  title: string;
  /** The fields of its address. Empty ones are left out. */
  fields: Record<string, string>;
}

export function embedUrl(origin: string, { fields }: Embed): string {
  const given = Object.entries({ v: String(LINK_VERSION), ...fields }).filter(([, it]) => it);
  return `${origin}${embedPath()}#${new URLSearchParams(given).toString()}`;
}

function escapeAttribute(text: string): string {
  const names: Record<string, string> = { "&": "amp", '"': "quot", "<": "lt", ">": "gt" };
  return text.replace(/[&"<>]/g, (sign) => `&${names[sign]};`);
}

export function embedCode(origin: string, embed: Embed): string {
  const [width, height] = SIZES[embed.kind];
  const [src, title] = [embedUrl(origin, embed), embed.title].map(escapeAttribute);
  const style = "max-width:100%;border:0";
  return `<iframe title="${title}" width="${width}" height="${height}" loading="lazy" style="${style}" src="${src}"></iframe>`;
}
