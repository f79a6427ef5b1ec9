/** The eruption's fireball, ash clouds and flying lava. */
import { animate, calm } from "../motion.js";
import { repeat } from "../pen.js";
import { build, html, picture } from "../render.js";
import { playSound } from "../sound/sound.js";
import { at, CONE_BOX, disc, wobble, xy } from "./mountain.js";
import { layerOf, loom, shakes } from "./scenes.js";
import { eruptionSound } from "./sounds.js";

/** The blast comes after a rumble, as it does in the sound. */
const RUMBLE_MS = 500;
const BLAST_MS = 2400;

/** A splash of lava. @param {number} reach @param {string} fill */
const splash = (reach, fill) =>
  `<path fill="${fill}" d="M${at(0, reach * 0.9)}${repeat(14, (tongue) => {
    const angle = ((tongue + 1) * Math.PI) / 7;
    const length = tongue === 13 ? 0.9 : 0.82 + wobble(tongue + reach) * 0.18;
    return `Q${at(angle - 0.22, reach * 0.35)} ${at(angle, reach * length)}`;
  })}"/>`;

const FIREBALL =
  splash(100, "#b92a12") + splash(88, "#ff5a1f") + splash(66, "#ffb23e") + splash(44, "#fff4dc");

/** A ring of clouds. @param {number} nearer @param {number} radius @param {string} fill */
const billows = (nearer, radius, fill) =>
  `<path fill="${fill}" d="${repeat(24, (puff) => {
    const reach = (puff % 2 ? 58 : 74) + wobble(puff * 3) * 6 - nearer;
    return disc(xy((puff * Math.PI) / 12, reach), Math.round(radius + wobble(puff) * 4));
  })}"/>`;

const ASH = billows(3, 16, "#e8795a") + billows(0, 16, "#4d3c52") + billows(-3, 10, "#393046");

/** Drops of lava that fly outward. @param {number} volley */
function bombs(volley) {
  /** @param {number} size @param {string} fill */
  const drops = (size, fill) =>
    `<path fill="${fill}" d="${repeat(7, (bomb) => {
      const angle = bomb * 0.9 + volley * 2.4 + wobble(bomb + volley) * 0.25;
      const head = xy(angle, 78 + wobble(bomb * 5 + volley) * 16);
      return `M${at(angle, -5 * size, head)}L${at(angle - 1.7, size, head)}A${size} ${size} 0 1 1 ${at(angle + 1.7, size, head)}z`;
    })}"/>`;
  return drops(4.4, "#ff5a1f") + drops(2.8, "#ffd25e");
}

/**
 * Each is a picture that swells from the crater: its markup, its widths along the way in widths
 * of the mountain, and the part of the blast in which it is seen.
 * @type {[markup: string, widths: number[], from: number, to: number][]}
 */
const BURSTS = [
  [ASH, [0.2, 1.4, 1.9], 0, 0.95],
  [FIREBALL, [0.2, 1.25, 1.45], 0, 0.54],
  [FIREBALL, [0.2, 0.9, 1.1], 0.29, 0.83],
  [bombs(0), [0.2, 1.6, 2.4], 0, 0.5],
  [bombs(1), [0.2, 1.4, 2.1], 0.16, 0.66],
  [bombs(2), [0.2, 1.6, 2.4], 0.32, 0.82],
  [bombs(3), [0.2, 1.2, 1.9], 0.48, 0.98],
];

/** @param {Element} sky A square over the mountain. */
function blast(sky) {
  for (const [index, [markup, widths, from, to]] of BURSTS.entries()) {
    const [small, middling, full] = widths;
    const look = { class: "mountain-debris", style: `inset: ${50 - 50 * full}%` };
    const piece = sky.appendChild(build(html("span", look, picture(CONE_BOX, markup))));
    /** @type {(part: number, width: number, opacity: number) => Keyframe} */
    const pose = (part, width, opacity) => ({
      offset: from + (to - from) * part,
      transform: `rotate(${index * 40}deg) scale(${width / full})`,
      opacity,
    });
    const poses = [
      { ...pose(0, small, 0), offset: 0 },
      pose(0, small, 0),
      pose(0.01, small, 1),
      pose(0.35, middling, 1),
      pose(0.7, (middling + 4 * full) / 5, 1),
      pose(1, full, 0),
      { ...pose(1, full, 0), offset: 1 },
    ];
    // Each start or end of an animation costs a frame dear, so all share one span of time.
    piece.animate(poses, { duration: BLAST_MS, delay: RUMBLE_MS }).onfinish = () => piece.remove();
  }
}

/** @param {Element} mountain */
export async function erupt(mountain) {
  playSound(eruptionSound);
  if (!calm() && !document.hidden) blast(layerOf(mountain, "sky"));
  animate(mountain, shakes(2.5, 36), { duration: 2400, easing: "linear" });
  await loom(mountain, ["scale(.6)", "scale(1.7)", "scale(1.5)", "scale(1.5)"], 2800);
}
