// Small line drawings, on a grid of 24.

import { s } from "./dom.js";

const PATHS = {
  back: "M14 6l-6 6 6 6",
  next: "M10 6l6 6-6 6",
  first: "M7 6v12M17 6l-6 6 6 6",
  last: "M17 6v12M7 6l6 6-6 6",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l5 5L19 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  zoom: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L20 20",
  menu: "M4 7h16M4 12h16M4 17h16",
  list: "M9 7h11M9 12h11M9 17h11M4.5 7h.1M4.5 12h.1M4.5 17h.1",
  book: "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 000 10h4",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  pin: "M12 21c-9-9-7-17 0-17s9 8 0 17M12 8a2 2 0 100 4 2 2 0 000-4",
  arrow: "M6 4l12 8-5.5 1.5L10 19z",
  area: "M4 4h9v7h7v9H4zM13 11v9",
  wave: "M3 9c6-6 12 6 18 0M3 15c6-6 12 6 18 0",
  erase: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  formula: "M15 5c-4-1-3.5 3-4 7s0 8-4 7M8 10h7M15 14l4 5M19 14l-4 5",
  again: "M19 5v5h-5M18.5 10A7 7 0 1018 15.5",
  hint: "M9.5 18h5M10.5 21h3M9.5 15c0-2-3.5-3-3.5-6.5a6 5.5 0 0112 0c0 3.5-3.5 4.5-3.5 6.5z",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8M4.5 20c1-6.5 14-6.5 15 0",
  phone: "M8 3h8a2 2 0 012 2v14a2 2 0 01-2 2H8a2 2 0 01-2-2V5a2 2 0 012-2M11 17.5h2",
  bot: "M7 8h10a3 3 0 013 3v5a3 3 0 01-3 3H7a3 3 0 01-3-3v-5a3 3 0 013-3M12 8V4M9 13v1M15 13v1",
  eye: "M2.5 12c4.5-8.5 14.5-8.5 19 0-4.5 8.5-14.5 8.5-19 0M12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  cards: "M9 4h10v14H9zM5 7v14h10",
  link: "M10 14l4-4M11 7l2-2a4.2 4.2 0 016 6l-2 2M13 17l-2 2a4.2 4.2 0 01-6-6l2-2",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
  play: "M8 5v14l11-7z",
  pause: "M9 5v14M15 5v14",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  star: "M12 3.5l2.6 5.6 6 .8-4.4 4.2 1.1 6L12 17.2l-5.3 2.9 1.1-6L3.4 9.9l6-.8z",
  drop: "M12 3c9 10 6 17 0 17s-9-7 0-17",
  route: "M4 18h5l6-12h5M4 18h.1M20 6h.1M12 10.5a1.5 1.5 0 100 3 1.5 1.5 0 000-3",
  ticket: "M3 7h18v3a2 2 0 000 4v3H3v-3a2 2 0 000-4zM15 7v10",
  grid: "M4 4h16v16H4zM12 4v16M4 12h16",
  tile: "M4 4h16v16H4zM12 4a8 8 0 008 8",
  die: "M4 4h16v16H4zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  home: "M4 11l8-7 8 7v9h-5.5v-6h-5v6H4z",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return s("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, s("path", { d: PATHS[name] }));
}

export function logo() {
  return s(
    "svg.logo",
    { viewBox: "0 0 32 32", "aria-hidden": true },
    s("path.second", { d: "M6 7h4l12 12v7" }),
    s("path.first", { d: "M4 25h4L22 11h6" }),
    s("circle", { cx: 18, cy: 15, r: 4.4 }),
  );
}
