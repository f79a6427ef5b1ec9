/**
 * Draws a Blink from its look, in layers that animate by transform and opacity alone. What every
 * tile shows is a background image: as elements, a full board of it would slow each frame.
 */

import { loadImage, loadStyle } from "../assets.js";
import { needs } from "../modules.js";
import { animate, calm } from "../motion.js";
import { build, html, picture, set } from "../render.js";
import { onFaces, SQUARE } from "./art.js";

/** @typedef {import("./machine.js").Look} Look */
/** @typedef {import("./machine.js").Secret} Secret */

const [GREEN_FACES, RED_FACES] = [
  [0, 3],
  [1, 2, 4, 5],
];
const GREENS = onFaces("grass", GREEN_FACES);
const REDS = onFaces("lava", RED_FACES);
const SETUP = {
  safe: onFaces("green-spill", GREEN_FACES) + GREENS,
  lava: onFaces("red-spill", RED_FACES) + REDS,
  chaos: GREENS + REDS,
};

/** @param {string} name @param {string} markup */
export const layer = (name, markup) => build(picture(SQUARE, markup, `blink-${name}`));

/** @param {Secret} secret */
export const emblem = (secret) => `<use href="#blink-is-${secret}"/>`;

/** A cover that goes once it has faded. @param {string} name */
const fading = (name) =>
  build(html("span", { class: `blink-${name}`, onanimationend: (event) => event.target.remove() }));

/** The stops of a conic gradient, one green a face. @param {number[]} hues */
const greens = (hues) =>
  hues
    .map((hue, face) => {
      const from = face * 60;
      return `hsl(${hue} 72% ${Math.round(60 - hue / 4.6)}%) ${from + 1}deg ${from + 59}deg`;
    })
    .join();

/**
 * Turns an element into a Blink, whose radius is the CSS length `--r`.
 * @template {HTMLElement} E
 * @param {E} element
 */
export function drawBlink(element) {
  const lights = build(html("span", { class: "blink-lights" }));
  const flow = build(html("span", { class: "blink-flow" }));
  const badge = build(html("span", { class: "blink-badge" }));
  const art = build(
    html(
      "span",
      { class: "blink-art" },
      lights,
      flow,
      html("span", { class: "blink-frost" }),
      badge,
      layer("ring", '<use href="#blink-ring"/>'),
    ),
  );
  element.classList.add("blink");
  element.append(art);
  /** @type {Look | null} */
  let shown = null;

  /** @param {Look} look */
  function paint(look) {
    const { secret, hues } = look;
    if (hues && hues !== shown?.hues) lights.style.setProperty("--greens", greens(hues));
    if (secret !== shown?.secret) {
      lights.replaceChildren(...(secret ? [layer("faces", SETUP[secret])] : []));
      badge.replaceChildren(...(secret ? [layer("emblem", emblem(secret))] : []));
    }
    if (look.phase === "erupting") paintLava(look);
    else if (look.phase !== shown?.phase) {
      flow.replaceChildren(
        ...(shown && look.phase === "hidden" && !calm() ? [fading("shade")] : []),
      );
    }
    set(art, {
      "data-phase": look.phase,
      "data-shows": look.sprung ? "sprung" : look.dimmed ? "dimmed" : look.secret,
    });
    shown = look;
  }

  /** @param {Look} look */
  function paintLava({ lava = [], sprung }) {
    const fresh = lava.flatMap((hot, face) => (hot && !shown?.lava?.[face] ? [face] : []));
    if (fresh.length) flow.append(layer("stream", onFaces("lava", fresh)));
    if (shown?.phase === "erupting") return;
    if (sprung) flow.append(layer("flicker", '<use href="#blink-top" fill="url(#blink-amber)"/>'));
    if (shown && !calm()) flow.append(fading("flash"));
  }

  /** The button's travel, which answers a tap before its gesture is known. */
  const press = () => animate(art, { scale: [0.9, 1.03, 1] }, { duration: 220 });

  return { element, paint, press };
}

/** A Blink as an illustration. @param {Look} look */
export function blinkPicture(look) {
  const { element, paint } = drawBlink(
    build(html("span", { class: "pictured", "aria-hidden": "true" })),
  );
  paint({ hues: [84, 118, 96, 124, 79, 106], ...look });
  return element;
}

needs(
  loadStyle("ui/blink/tile.css"),
  ...["body", "frost", "grass", "mist", "flash"].map((name) => loadImage(`ui/blink/${name}.svg`)),
);
