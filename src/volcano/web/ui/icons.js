/** The controls' line icons, and each seat's colour and shape, so that nothing depends on colour alone. */

import { homeUrl } from "../net/site.js";
import { html, picture } from "./render.js";
import { t } from "./text.js";

/** @import {Attributes, Child} from "./render.js" */

const PATHS = {
  home: "M3 11l9-8 9 8M6 10v10h4v-6h4v6h4V10",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6L6 18",
  rules: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  history: "M4 12a8 8 0 1 0 3-6L4 9m0-5v5h5m3-1v4l3 2",
  hint: "M9 21h6m-6-4c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  chat: "M4 4h16v12h-9l-5 4v-4H4z",
  sound: "M3 9v6h4l5 4V5L7 9zm13 0a4 4 0 0 1 0 6m3-9a8 8 0 0 1 0 12",
  muted: "M3 9v6h4l5 4V5L7 9zm13 0l6 6m0-6l-6 6",
  people: "M9 11a3.5 3.5 0 1 0-.01 0M2 20c1-7 13-7 14 0m0-16a3.5 3.5 0 0 1 0 7m3 4c2 1 3 3 3 5",
  person: "M12 11a4 4 0 1 0-.01 0M4 21c1-8 15-8 16 0",
  bot: "M5 8h14v11H5zm7 0V4m-3 8v2m6-2v2M2 12v3m20-3v3",
  phone: "M7 2h10v20H7zm4 16h2",
  tv: "M3 5h18v12H3zm5 16h8",
  up: "M6 15l6-6 6 6",
  next: "M9 6l6 6-6 6",
  back: "M15 6l-6 6 6 6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14m8-14v14",
  save: "M12 3v12m-5-5l5 5 5-5M4 20h16",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  link: "M10 14a4 4 0 0 0 6 0l4-4a4 4 0 0 0-6-6l-1 1m1 5a4 4 0 0 0-6 0l-4 4a4 4 0 0 0 6 6l1-1",
  undo: "M8 4L3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zm10 2.5a2.5 2.5 0 1 0-.01 0",
  star: "M12 3l2.8 5.9 6.2.8-4.6 4.4 1.2 6.4L12 17.4l-5.6 3.1 1.2-6.4L3 9.7l6.2-.8z",
  globe: "M12 21a9 9 0 1 0-.01 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  flag: "M5 21V4h14l-3 4 3 5H5",
  door: "M13 4H4v16h9m-3-8h11m-4-4l4 4-4 4",
  sliders: "M3 7h18M3 17h18M9 4v6m6 4v6",
  lock: "M5 11h14v10H5zm3 0V7a4 4 0 0 1 8 0v4",
  edit: "M4 20l1-5L16 4l4 4L9 19zm9-13l4 4",
  yes: "M4 13l5 5L20 6",
  clock: "M12 21a9 9 0 1 0-.01 0M12 7v5l3 2",
  calendar: "M4 6h16v15H4zm0 5h16M8 3v5m8-5v5",
  doubt: "M10 17a7 7 0 1 0-.01 0m5-2l6 6M8 8c0-3 4-3 4 0 0 1-2 1-2 3m0 2.5v.1",
  point: "M12 22c-4-5-7-8-7-13a7 7 0 0 1 14 0c0 5-3 8-7 13zm0-11a2 2 0 1 0-.01 0",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  picture(
    "0 0 24 24",
    `<path d="${PATHS[name]}" fill="none" stroke="currentColor" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round"/>`,
    ["next", "back", "undo"].includes(name) ? "icon pointing" : "icon",
  );

/**
 * @param {IconName} name
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} [more]
 */
export const iconButton = (name, label, onclick, more) =>
  html(
    "button",
    { type: "button", class: "button round", "aria-label": label, title: label, onclick, ...more },
    icon(name),
  );

/** The same as a link. @param {Child} sign @param {string} label @param {Attributes} way */
export const iconLink = (sign, label, way) =>
  html("a", { class: "button round", "aria-label": label, title: label, ...way }, sign);

export const homeButton = () => iconLink(icon("home"), t("common.home"), { href: homeUrl() });

/** A hand whose fingertip is at the origin, for pictures that say "tap here". */
export const HAND = `<path d="M-4 4a4 4 0 0 1 8 0v10l14 3q4 1 3 6l-2 11H0l-11-13q-2-6 4-4l3 3z" fill="#fff4dc" stroke="#2a170d" stroke-width="2" stroke-linejoin="round"/>`;

/** Sun, drop, flower, star, gem and leaf, each in a 24 × 24 square. */
export const SEAT_SHAPES = [
  "M12 1l2.6 3.1 3.9-1 .3 4 3.7 1.5L20.3 12l2.2 3.4-3.7 1.5-.3 4-3.9-1L12 23l-2.6-3.1-3.9 1-.3-4-3.7-1.5L3.7 12 1.5 8.6l3.7-1.5.3-4 3.9 1z",
  "M12 1c3 5 8 9 8 14a8 8 0 0 1-16 0c0-5 5-9 8-14z",
  "M7.5 7.5a4.8 4.8 0 1 1 9 0 4.8 4.8 0 1 1 0 9 4.8 4.8 0 1 1-9 0 4.8 4.8 0 1 1 0-9z",
  "M12 1l3.3 7.2 7.7.9-5.7 5.3 1.5 7.7-6.8-3.9-6.8 3.9 1.5-7.7L1 9.1l7.7-.9z",
  "M6 3h12l5 7-11 12L1 10z",
  "M22 2c1 13-5 20-16 18l-3 3-2-2 3-3C2 7 9 1 22 2z",
];

/** @param {number} seat */
export const seatColour = (seat) => `var(--seat-${Number(seat)})`;

/** @param {number} seat */
export const seatMark = (seat) =>
  picture(
    "-1 -1 26 26",
    `<path d="${SEAT_SHAPES[seat]}" fill="${seatColour(seat)}" stroke="var(--basalt-dark)" stroke-width="1.5" stroke-linejoin="round"/>`,
    "icon",
  );
