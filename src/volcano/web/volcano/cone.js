/** The drawing of the volcano from above, about the origin in a 200 × 200 square. */

export const CONE_BOX = "-100 -100 200 200";
const RIDGES = 13;
const RIM = 39;
/** Rock from full shade to full sunset light, which comes from the upper left. */
const ROCK = ["#1f1c2c", "#2a2538", "#393046", "#4d3c52", "#67495a", "#875a5f", "#a66e66"];
const SUN = -2.3;

/** The same scatter every time, from -1 to 1. @param {number} seed */
const wobble = (seed) => Math.sin(seed * 127.1 + 3.7);

/** @param {number} angle @param {number} radius */
const xy = (angle, radius) => [Math.cos(angle) * radius, Math.sin(angle) * radius];

/** @param {number} angle @param {number} radius */
const at = (angle, radius) =>
  xy(angle, radius)
    .map((length) => length.toFixed(1))
    .join(" ");

/** @param {number} count @param {(index: number) => string} draw */
const repeat = (count, draw) => Array.from({ length: count }, (_, index) => draw(index)).join("");

/** Even folds are ridges and odd ones gullies. @param {number} index */
function fold(index) {
  const id = index % (RIDGES * 2);
  const angle = (id * Math.PI) / RIDGES + wobble(id) * 0.05;
  const foot = (id % 2 ? 77 : 89) + wobble(id * 3) * 4;
  const points = [
    at(angle, RIM + (id % 2 ? 0 : 3)),
    at(angle + wobble(id * 5) * 0.07, 54),
    at(angle - wobble(id * 7) * 0.06, 68),
    at(angle, foot),
  ];
  return { angle, points };
}

/** @param {number} index */
function slope(index) {
  const [near, far] = [fold(index), fold(index + 1)];
  const facing = near.angle + (index % 2 ? -0.8 : 1);
  const shade = ROCK[Math.round((Math.cos(facing - SUN) + 1) * 2.6 + (index % 2) * 0.7)];
  return `<path d="M${[...near.points, ...far.points.reverse()].join(" ")}z" fill="${shade}" stroke="${shade}" stroke-width=".5"/>`;
}

/** @param {number} index */
function bush(index) {
  const angle = fold(index * 2 + 1).angle;
  return repeat(3, (leaf) => {
    const radius = 5.5 + wobble(index + leaf * 9) * 1.5;
    const place = at(angle + [-0.09, 0.09, 0][leaf], leaf === 2 ? 88 : 85);
    return `<g transform="translate(${place}) scale(${(radius / 6).toFixed(2)})"><circle r="6" fill="#12402f"/>
<circle cx="-.8" cy="-1" r="4.8" fill="#21784a"/><circle cx="-2" cy="-2.4" r="2.2" fill="#4da24f"/></g>`;
  });
}

/** @param {number} scale */
const rim = (scale) =>
  `M${repeat(RIDGES * 2, (index) => `${at(fold(index).angle, (RIM + (index % 2 ? 0 : 3)) * scale)} `)}z`;

export const rockMarkup = () => `<circle cx="3" cy="4" r="93" fill="#07162640"/>
<circle r="86" fill="#1c2a28"/>${repeat(RIDGES * 2, slope)}${repeat(RIDGES, bush)}
<path d="${rim(1)}" fill="#2a141a" stroke="#c58a70" stroke-width="2" stroke-linejoin="round"/>
<path d="${rim(0.92)}" fill="#6d1d14"/>`;

/** The lake in the crater, with its floating crust. */
export const lakeMarkup =
  () => `<path d="${rim(0.84)}" fill="#e8481a" stroke="#b92a12" stroke-width="2" stroke-linejoin="round"/>
<circle r="29" fill="#ff7d2b"/><circle r="24" fill="#ffb23e"/>
${repeat(11, (index) => `<path d="M-3-1l3-2 4 2-2 3-4-.5z" fill="#8c2313" transform="translate(${at(index * 0.57, 30 + wobble(index) * 1.5)}) rotate(${index * 70}) scale(.75)"/>`)}`;

/** The gullies that lava runs down, in the order in which it reaches them. */
export const STREAMS = [5, 17, 11, 23, 1, 9, 19, 13].map((gully) => {
  const { angle } = fold(gully);
  const sway = wobble(gully) > 0 ? 0.13 : -0.13;
  return `M${at(angle, 33)}Q${at(angle + sway, 44)} ${at(angle, 52)}T${at(angle, 67)}Q${at(angle + sway / 2, 73)} ${at(angle, 80)}`;
});
