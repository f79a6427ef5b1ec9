/** Draws a Blink from its look, in layers that animate by transform and opacity alone. */
import { html, loadStyle, picture, set } from "../base/dom.js";
import { animate } from "../base/motion.js";
import { grassOn, onFace, onFaces, SQUARE } from "./art.js";

/** @typedef {import("./machine.js").Look} Look */
/** @typedef {import("./machine.js").Secret} Secret */

const [GREEN_FACES, RED_FACES] = [
  [0, 3],
  [1, 2, 4, 5],
];
const GREENS = GREEN_FACES.map((face) => grassOn(face, "#46d038")).join("");
const REDS = onFaces("lava", RED_FACES);
const SETUP = {
  safe: onFaces("green-spill", GREEN_FACES) + GREENS,
  lava: onFaces("red-spill", RED_FACES) + REDS,
  chaos: GREENS + REDS,
  veiled: [0.15, 0.25, 0.4, 0.65, 1]
    .map((dim, face) => onFace("mist", face, `opacity="${dim}"`))
    .join(""),
};

/** @param {string} name @param {string} markup */
export const layer = (name, markup) => picture(SQUARE, markup, `blink-${name}`);

/** @param {Secret} secret */
export const emblem = (secret) => `<use href="#blink-is-${secret}"/>`;

/** @param {Look} look */
function lightsFor({ phase, secret, hues = [] }) {
  if (phase === "setup") return SETUP[secret ?? "veiled"];
  return hues
    .map((hue, face) => grassOn(face, `hsl(${hue} 72% ${Math.round(60 - hue / 4.6)}%)`))
    .join("");
}

/**
 * Turns an element into a Blink, whose radius is the CSS length `--r`.
 * @template {HTMLElement} E
 * @param {E} element
 */
export function drawBlink(element) {
  const lights = html("span", { class: "blink-lights" });
  const flow = html("span", { class: "blink-flow" });
  const badge = html("span", { class: "blink-badge" });
  const art = html(
    "span",
    { class: "blink-art" },
    layer("body", '<use href="#blink-body"/>'),
    lights,
    flow,
    layer("frost", '<use href="#blink-frost"/>'),
    badge,
    layer("ring", '<use href="#blink-ring"/>'),
  );
  element.classList.add("blink");
  element.append(art);
  /** @type {Look | null} */
  let shown = null;
  let lit = "";

  /** @param {Look} look */
  function paint(look) {
    const markup = lightsFor(look);
    if (markup !== lit) lights.replaceChildren(layer("faces", markup));
    if (look.secret !== shown?.secret) {
      badge.replaceChildren(look.secret ? layer("emblem", emblem(look.secret)) : "");
    }
    if (look.phase !== "erupting") flow.replaceChildren();
    else paintLava(look);
    set(art, {
      "data-phase": look.phase,
      "data-shows": look.sprung ? "sprung" : look.dimmed ? "dimmed" : look.secret,
    });
    lit = markup;
    shown = look;
  }

  /** @param {Look} look */
  function paintLava({ lava = [], sprung }) {
    const fresh = lava.flatMap((hot, face) => (hot && !shown?.lava?.[face] ? [face] : []));
    if (fresh.length) flow.append(layer("stream", onFaces("lava", fresh)));
    if (shown?.phase === "erupting") return;
    if (sprung) flow.append(layer("flicker", '<use href="#blink-top" fill="url(#blink-amber)"/>'));
    if (shown) flow.append(layer("flash", '<use href="#blink-top" fill="#fff"/>'));
  }

  /** The button's travel, which answers a tap before its gesture is known. */
  const press = () => animate(art, { scale: [0.9, 1.03, 1] }, { duration: 220 });

  return { element, paint, press };
}

/** A Blink as an illustration. @param {Look} look */
export function blinkPicture(look) {
  const { element, paint } = drawBlink(html("span", { class: "pictured", "aria-hidden": "true" }));
  paint({ hues: [84, 118, 96, 124, 79, 106], ...look });
  return element;
}

await loadStyle("blinks/tile.css");
