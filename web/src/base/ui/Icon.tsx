import type { VNode } from "preact";

/** SVG paths for a 24x24 view box. */
const PATHS = {
  arrow: "M5 19L19 5M9 5h10v10",
  back: "M15 5l-7 7 7 7",
  bell: "M6 17V11a6 6 0 0112 0v6l2 2H4zM10 22h4",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zM12 6v14",
  branch: "M12 21v-7L6 8V3M12 14l6-6V3M3 6l3-3 3 3M15 6l3-3 3 3",
  calendar: "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M9 15l2 2 4-4",
  check: "M5 12.5l4.5 4.5L19 7.5",
  clock: "M12 21a8 8 0 1 0 0-16 8 8 0 0 0 0 16zM12 9v4l2.5 2M9.5 2h5",
  close: "M6 6l12 12M18 6L6 18",
  computer: "M7 7h10v10H7zM10 3v4M14 3v4M10 17v4M14 17v4M3 10h4M3 14h4M17 10h4M17 14h4",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  crown: "M5 19h14l2-11-5 4-4-7-4 7-5-4z",
  down: "M5 9l7 7 7-7",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  draw: "M5 9h14M5 15h14",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  first: "M17 5l-7 7 7 7M6 5v14",
  flag: "M6 21V4M6 5h12l-3 4 3 4H6",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  folder: "M3 5h7l2 3h9v11H3z",
  forward: "M9 5l7 7-7 7",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  graph: "M4 4v16h16M7 15l4-5 3 3 5-7",
  hint: "M9 17.5h6M10 21h4M9 14.5a6 6 0 116 0",
  last: "M7 5l7 7-7 7M18 5v14",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 016 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 01-6-6L7 11",
  list: "M4 6h16M4 12h16M4 18h16",
  more: "M5 11a1 1 0 100 2 1 1 0 000-2zM12 11a1 1 0 100 2 1 1 0 000-2zM19 11a1 1 0 100 2 1 1 0 000-2z",
  pause: "M9 5v14M15 5v14",
  people: "M9 5a3 3 0 100 6 3 3 0 000-6zM3 20a6 6 0 0112 0M16 5a3 3 0 010 6M18 14.8A6 6 0 0121 20",
  play: "M8 5l11 7-11 7z",
  plus: "M12 5v14M5 12h14",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  puzzle: "M4 8h5a2.8 2.8 0 114 0h4v4a2.8 2.8 0 110 4v4H4v-4a2.5 2.5 0 100-4z",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h3",
  search: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L20 20",
  settings:
    "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 100 6 3 3 0 000-6zM8 14a3 3 0 100 6 3 3 0 000-6z",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v9h14v-9h-2",
  speech: "M4 5h16v11h-9l-4 4v-4H4z",
  steps: "M3 20h5v-5h5v-5h5V5h3",
  table: "M6 3h12v18H6zM6 12h12M10 8.5l2-2 2 2M10 15.5l2 2 2-2",
  trash: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  trophy: "M7 4h10v5a5 5 0 01-10 0zM7 6H3q0 5 4.5 5M17 6h4q0 5-4.5 5M12 14v6M8 20h8",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3",
  up: "M12 20V5M6 11l6-6 6 6",
  upload: "M12 16V5M7.5 9L12 4.5 16.5 9M5 20h14",
} as const;

export type IconName = keyof typeof PATHS;

/** Hidden from screen readers, so the parent must supply a label. */
export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
