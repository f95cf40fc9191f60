import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { BOARD_THEMES, PIECE_SETS } from "../../model/player/settings";

type Rgb = number[];

/** WCAG's minimum contrast ratios for text and for shapes. */
const [TEXT, SHAPE] = [4.5, 3];

/** The custom properties of the first rule in `file` that has `selector`. */
function properties(file: string, selector: string) {
  const [, after] = readFileSync(`src/base/styles/${file}`, "utf8").split(`${selector} {`);
  const found = after!.split("}")[0]!.matchAll(/--([\w-]+): ([^;]+);/g);
  return Object.fromEntries([...found].map(([, name, value]) => [name!, value!]));
}

function rgb(hex: string): Rgb {
  const digits = hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex;
  expect(digits).toMatch(/^#[\da-f]{6}$/);
  return digits.match(/\w\w/g)!.map((pair) => parseInt(pair, 16) / 255);
}

function luminance(color: Rgb) {
  const [r, g, b] = color.map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r! + 0.7152 * g! + 0.0722 * b!;
}

function contrast(one: Rgb, other: Rgb) {
  const levels = [one, other].map((color) => luminance(color) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

const LOOKS = BOARD_THEMES.flatMap((board) => PIECE_SETS.map((pieces) => [board, pieces]));

describe.each(LOOKS)("the %s board with %s pieces", (board, pieces) => {
  const theme = {
    ...properties("pieces.css", "[data-pieces]"),
    ...(pieces !== PIECE_SETS[0] && properties("pieces.css", `[data-pieces="${pieces}"]`)),
    ...properties("boards.css", "[data-board]"),
    ...(board !== BOARD_THEMES[0] && properties("boards.css", `[data-board="${board}"]`)),
  };
  const color = (name: string): Rgb => {
    const [, other] = /^var\(--(.*)\)$/.exec(theme[name]!) ?? [];
    return other ? color(other) : rgb(theme[name]!);
  };
  const dark = color("square-dark");
  const tinted = (mark: string, tint: string) =>
    color(mark).map((part, i) => dark[i]! + (part - dark[i]!) * Number(theme[tint]));
  const highlighted = [
    tinted("mark-last", "tint-last"),
    tinted("mark-target", "tint-chosen"),
    tinted("mark-noted", "tint-chosen"),
  ];
  const light = [color("day-square-light"), color("night-square-light")];
  const minContrast = (name: string, backgrounds: Rgb[]) =>
    Math.min(...backgrounds.map((background) => contrast(color(name), background)));

  test.each(["white", "black"])("shows %s pieces and their crowns", (side) => {
    const isOutlined = side === "black" && theme["board-black-rim"] !== "initial";
    const outline = [`${side}-face`, isOutlined ? "board-black-rim" : `${side}-rim`];
    const best = (names: string[], background: Rgb) =>
      Math.max(...names.map((name) => minContrast(name, [background])));
    for (const square of [dark, ...highlighted])
      expect(best(outline, square)).toBeGreaterThan(SHAPE);
    const crown = [`${side}-crown`, `${side}-crown-line`];
    expect(best(crown, color(`${side}-face`))).toBeGreaterThan(SHAPE);
  });

  test("tells the sides apart by lightness alone", () => {
    expect(minContrast("white-face", [color("black-face")])).toBeGreaterThan(TEXT);
  });

  test("has coordinates that can be read on every square", () => {
    expect(minContrast("coordinate", [dark])).toBeGreaterThan(TEXT);
    expect(minContrast("mark-ink", [...light, ...highlighted])).toBeGreaterThan(TEXT);
  });

  test("shows every mark, or the edge that it is drawn with", () => {
    for (const mark of ["mark-ink", "mark-target", "mark-last"]) {
      expect(minContrast(mark, [dark]), mark).toBeGreaterThan(SHAPE);
    }
    expect(minContrast("mark-capture", [color("mark-ink")])).toBeGreaterThan(SHAPE);
    expect(minContrast("mark-target", [color("mark-good"), color("mark-bad")])).toBeGreaterThan(
      SHAPE,
    );
  });
});

// axe checks only the text that is on a page, not the borders of controls or states that no test
// visits.
test.each(["light", "dark"])(
  "every text colour of the %s theme has enough contrast on every background",
  (scheme) => {
    const theme = properties("theme.css", ":root");
    const color = (name: string) =>
      rgb(theme[name]!.match(/#\w+/g)!.at(scheme === "light" ? 0 : -1)!);
    for (const fill of ["accent", "brand", "primary"]) {
      expect(contrast(color(`on-${fill}`), color(fill)), fill).toBeGreaterThan(TEXT);
    }
    const washes = ["accent", "success", "warning", "danger"].map((name) => `${name}-wash`);
    for (const background of ["paper", "paper-band", "surface", "sunken", ...washes]) {
      for (const foreground of ["text", "muted", "accent", "success", "warning", "danger"]) {
        expect(
          contrast(color(foreground), color(background)),
          `${foreground} on ${background}`,
        ).toBeGreaterThan(TEXT);
      }
    }
    for (const background of ["paper", "surface"]) {
      expect(contrast(color("border-strong"), color(background)), background).toBeGreaterThan(
        SHAPE,
      );
    }
  },
);
