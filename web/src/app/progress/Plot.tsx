import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { language, t } from "../../base/i18n";

/** One game. */
export interface Point {
  at: number;
  value: number;
  /** The edges of a band around the line. */
  low?: number;
  high?: number;
  /** A dot beside the line. */
  dot?: number;
}

interface Props {
  /** What the plot shows, for its caption. */
  caption: string;
  /** The heading of the values in the table. */
  name: string;
  /** The oldest first. There must be two or more. */
  points: Point[];
  /** The values that get a line across the plot, from the bottom to the top. */
  ticks: number[];
  format: (value: number) => string;
}

const BOX = { left: 36, right: 314, top: 8, bottom: 122, width: 320, height: 142 };

/** More points than this could not be told apart, and more rows would not be read. */
const MAX_POINTS = 100;
const MAX_ROWS = 10;

/** At most `count` of `items`, evenly spaced from the first to the last. */
function spread<T>(items: T[], count: number): T[] {
  if (items.length <= count) return items;
  const step = (items.length - 1) / (count - 1);
  return Array.from({ length: count }).flatMap((_, at) => items[Math.round(at * step)] ?? []);
}

/** A value over the player's games, as a line and as a table. */
export function Plot({ caption, name, points, ticks, format }: Props): VNode {
  const [isOpen, setOpen] = useState(false);
  const shown = spread(points, MAX_POINTS);
  const [min, max] = [Math.min(...ticks), Math.max(...ticks)];
  const x = (index: number): number =>
    BOX.left + ((BOX.right - BOX.left) * index) / (shown.length - 1);
  const y = (value: number): number =>
    BOX.bottom - ((BOX.bottom - BOX.top) * (value - min)) / (max - min);
  const places = (field: Exclude<keyof Point, "at">): string[] =>
    shown.flatMap(({ [field]: value }, index) =>
      value === undefined ? [] : `${x(index).toFixed(1)},${y(value).toFixed(1)}`,
    );
  const dates = new Intl.DateTimeFormat(language(), { dateStyle: "medium" });
  // `format` would throw on a time that no date has.
  const date = (at: number): string => (Math.abs(at) <= 8.64e15 ? dates.format(at) : "?");
  const [first, last] = [points[0] ?? { at: 0, value: 0 }, points.at(-1) ?? { at: 0, value: 0 }];
  const summary = t("plot-summary", {
    name,
    count: points.length,
    from: format(first.value),
    to: format(last.value),
  });
  return (
    <figure class="plot">
      <svg viewBox={`0 0 ${BOX.width} ${BOX.height}`} role="img" aria-label={summary}>
        <polygon
          class="plot-band"
          points={[...places("high"), ...places("low").toReversed()].join(" ")}
        />
        {ticks.map((tick) => (
          <g key={tick}>
            <path class="plot-grid" d={`M${BOX.left},${y(tick)}H${BOX.right}`} />
            <text x={BOX.left - 6} y={y(tick) + 4} text-anchor="end">
              {tick}
            </text>
          </g>
        ))}
        <path
          class="plot-dots"
          d={places("dot")
            .map((place) => `M${place}h0`)
            .join("")}
        />
        <polyline class="plot-line" points={places("value").join(" ")} />
        <text x={BOX.left} y={BOX.height - 4}>
          {date(first.at)}
        </text>
        <text x={BOX.right} y={BOX.height - 4} text-anchor="end">
          {date(last.at)}
        </text>
      </svg>
      <details class="disclosure" onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>{t("plot-table")}</summary>
        {isOpen && (
          <table>
            <thead>
              <tr>
                <th scope="col">{t("plot-game")}</th>
                <th scope="col">{t("plot-date")}</th>
                <th scope="col">{name}</th>
              </tr>
            </thead>
            <tbody>
              {spread(
                points.map((point, index) => ({ ...point, index })),
                MAX_ROWS,
              ).map(({ index, at, value }) => (
                <tr key={index}>
                  <th scope="row">{index + 1}</th>
                  <td>{date(at)}</td>
                  <td>{format(value)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </details>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
