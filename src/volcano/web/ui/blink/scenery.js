/** The dark table that the Blinks lie on, with the jungle at dusk behind it. Its styles come with theirs. */

import { animate, calm } from "../motion.js";
import { build, html, picture } from "../render.js";

/**
 * A palm frond that grows from the origin.
 * @param {number} turn Degrees clockwise from the east.
 * @param {number} size
 * @param {string} colour
 */
export function frond(turn, size, colour) {
  const blades = Array.from({ length: 14 }, (_, i) => {
    const x = 8 + i * 7.4;
    const y = x ** 2 / 520;
    const reach = 10 + 24 * Math.sin((Math.PI * (i + 3)) / 18);
    const blade = (/** @type {number} */ side) => {
      const angle = ((i * 1.7 + side * (68 - i * 3.4)) * Math.PI) / 180;
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const at = (/** @type {number} */ along, across = 0) =>
        `${(x + along * cos - across * sin).toFixed(1)} ${(y + along * sin + across * cos).toFixed(1)}`;
      return `M${at(0)}Q${at(reach * 0.4, -4.6)} ${at(reach)}Q${at(reach * 0.4, 4.6)} ${at(0)}`;
    };
    return blade(-1) + blade(1);
  });
  return `<path transform="rotate(${turn})scale(${size})" fill="${colour}" d="${blades.join("")}M0-1Q54-1 116 26Q54 2 0 1z"/>`;
}

const CROWN = "M0 0Q14-34 44-36Q22-22 9-6Q38-24 64-2Q36-10 12 0Q44 0 54 32Q30 10 0 6z";

/** @param {number} x @param {number} y @param {number} size */
const palm = (x, y, size) =>
  `<g transform="translate(${x} ${y})scale(${size})" fill="#0b1420"><path d="M-14 120Q-16 50-3 0h6Q-6 50-3 120z${CROWN}"/><path d="${CROWN}" transform="scale(-1 1)rotate(8)"/></g>`;

const CONE = "M0 200C70 190 130 140 168 62l10 5 10-4 12 5 13-5 9 3 10-5C268 138 330 190 400 200z";

const VOLCANO = `<defs>
<linearGradient id="cone-rock" x2="0" y2="1"><stop offset="0" stop-color="#4b2c4a"/><stop offset=".6" stop-color="#211d36"/><stop offset="1" stop-color="#101625"/></linearGradient>
<linearGradient id="cone-lava" x2="0" y2="1"><stop offset="0" stop-color="#ffd666"/><stop offset=".4" stop-color="#ff6a2b"/><stop offset="1" stop-color="#b92a12" stop-opacity=".1"/></linearGradient>
<radialGradient id="cone-glow"><stop offset="0" stop-color="#ffb04a" stop-opacity=".9"/><stop offset="1" stop-color="#ff6a2b" stop-opacity="0"/></radialGradient>
<radialGradient id="cone-smoke"><stop offset=".4" stop-color="#d9a3a8" stop-opacity=".3"/><stop offset="1" stop-color="#b98aa8" stop-opacity="0"/></radialGradient></defs>
<g fill="url(#cone-smoke)"><circle cx="203" cy="46" r="22"/><circle cx="190" cy="28" r="26"/><circle cx="165" cy="16" r="30"/><circle cx="130" cy="10" r="32"/></g>
<ellipse cx="200" cy="60" rx="70" ry="46" fill="url(#cone-glow)"/>
<ellipse cx="200" cy="63" rx="31" ry="6" fill="#ffd666"/>
<ellipse cx="200" cy="199" rx="222" ry="11" fill="#2b8aa8" opacity=".3"/><ellipse cx="200" cy="199" rx="208" ry="6" fill="#6d5644"/>
<path d="${CONE}" fill="url(#cone-rock)"/>
<path d="M232 61C268 138 330 190 400 200H250l12-30-24-34 2-30-18-40zM178 67l-8 44-22 34 2 26-30 29h44l4-44 14-40z" fill="#0b0f1e" opacity=".42"/>
<path d="M168 62C130 140 70 190 0 200C74 192 136 142 171 64z" fill="#e8795a" opacity=".55"/>
<path d="M188 63l12 5 13-5c-7 16-3 26 4 40s3 30 14 52c-17-16-13-34-22-46-4 20-11 28-8 62-12-30 1-48-3-68s-2-26-10-40zM172 64l6 3c-4 20-13 30-18 56 0-26 10-36 12-59z" fill="url(#cone-lava)"/>
<path d="M10 200q14-14 30-8 10-13 28-7 16-10 30 1 18-6 28 5 22-8 38 3 30-8 56 0 20-12 40-4 12-13 30-6 16-9 30 1 20-5 28 7 22-4 40 8z" fill="#0b1a20"/>
${palm(62, 152, 0.36)}${palm(92, 164, 0.26)}${palm(338, 156, 0.34)}`;

const ISLETS = `<path d="M0 60q50-4 90-26 16-8 30 0 30 16 60 12 30 0 70 14zM330 60q40-4 66-18 14-6 26 0 30 14 78 18z" fill="#2c2447"/>`;
const FERNS =
  frond(-88, 1.25, "#0a2420") +
  frond(-22, 1.3, "#0a2420") +
  frond(-60, 1.35, "#0f3528") +
  frond(-34, 0.9, "#1b5a3c");

const EMBERS_MS = 1700;

/** Throws glowing rock from a point. @param {Element} from @param {number} reach Pixels. */
export function throwEmbers(from, reach, count = 12) {
  if (calm() || document.hidden) return;
  const embers = Array.from({ length: count }, () => html("i", { class: "ember" }));
  const shower = from.appendChild(build(html("span", { class: "embers" }, embers)));
  // Each start or end of an animation costs a frame dear, so all share one span of time.
  for (const [i, ember] of [...shower.children].entries()) {
    const x = ((2 * (i + Math.random())) / count - 1) * reach;
    const height = (0.35 + Math.random() * 0.9) * reach;
    const size = ((0.5 + Math.random()) * reach) / 190;
    const [start, length] = [Math.random() * 0.12, 0.55 + Math.random() * 0.33];
    const at = (/** @type {number} */ time) => ({
      opacity: time && Math.min(1, (1 - time) * 3),
      transform: `translate(${x * time}px, ${height * time * (4.6 * time - 4.2)}px) rotate(${x * time * 2}deg) scale(${size})`,
    });
    const arc = [0, 0.12, 0.3, 0.45, 0.6, 0.8, 1].map((time) => ({
      offset: start + time * length,
      ...at(time),
    }));
    ember.animate([at(0), ...arc, at(1)], EMBERS_MS).onfinish = () => shower.remove();
  }
}

const SKY_AND_SEA = [
  html("div", { class: "scenery-sky" }, picture("0 0 500 60", ISLETS, "scenery-islets")),
  html("div", { class: "scenery-sea" }),
];
const FOREGROUND = [
  html("div", { class: "scenery-table" }),
  picture("0 -150 150 150", FERNS, "scenery-ferns"),
  picture("0 -150 150 150", FERNS, "scenery-ferns far"),
  html("div", { class: "scenery-blaze" }),
];

/** @param {number} heat How the crater glows, from 0 to 1. */
export function scenery(heat = 0) {
  const crater = html("span", { class: "scenery-crater", style: `--heat: ${heat.toFixed(2)}` });
  const cone = html("div", { class: "scenery-cone" }, crater, picture("0 0 400 200", VOLCANO));
  return html("div", { class: "scenery", "aria-hidden": "true" }, SKY_AND_SEA, cone, FOREGROUND);
}

/** It measures the page, which is free only before anything has changed. @param {Element} root */
export function eruptScenery(root) {
  const [cone, crater, blaze] = root.querySelectorAll(
    ".scenery-cone, .scenery-crater, .scenery-blaze",
  );
  throwEmbers(crater, cone.clientWidth / 3.5, 6);
  animate(blaze, { opacity: [0, 1, 0.6, 0], offset: [0, 0.06, 0.5, 1] }, { duration: 3200 });
}
