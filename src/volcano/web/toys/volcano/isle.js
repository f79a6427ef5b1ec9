/** The little island that the volcano stands on when it is alone, and its shrines. */
import { repeat } from "../../ui/pen.js";
import { picture } from "../../ui/render.js";
import { carved, FIGURE_BOX, mirrored } from "../../ui/volcano/figures.js";
import { at, CONE_BOX, PALM, wobble } from "../../ui/volcano/mountain.js";

const CORNERS = [1, 3, 5, 7].map((eighth) => (eighth * Math.PI) / 4);

/** The coast bulges at the corners, where the shrines are. @param {number} angle */
const coast = (angle) =>
  97 - 6.5 * Math.cos(4 * angle) + 2.6 * Math.sin(7 * angle + 1) + 1.2 * Math.sin(13 * angle);

/** @param {(angle: number) => number} radius @param {string} paint */
const ring = (radius, paint) =>
  `<path d="M${repeat(180, (step) => `${at((step * Math.PI) / 90, radius((step * Math.PI) / 90))} `)}z" ${paint}/>`;

/** @param {number} out Beyond the coast. @param {string} paint */
const shore = (out, paint) =>
  ring((angle) => coast(angle) + out + (out / 9) * Math.sin(5 * angle + out), paint);

/** @param {number} width @param {number} opacity @param {string} dashes */
const surf = (width, opacity, dashes) =>
  `fill="none" stroke="#bfeaf0" stroke-linecap="round" stroke-width="${width}" stroke-opacity="${opacity}" stroke-dasharray="${dashes}"`;

/** @param {number} angle @param {number} radius @param {number} size @param {string} markup */
const planted = (angle, radius, size, markup) =>
  `<g transform="translate(${at(angle, radius)}) rotate(${Math.round(angle * 400)}) scale(${size})">${markup}</g>`;

const BOULDER = `<circle r="6.5" fill="#bfeaf0" opacity=".35"/><path d="M-5-1l3-4 5 1 2 4-3 5-5-1z" fill="#393046"/><path d="M-5-1l3-4 5 1-3 4z" fill="#875a5f"/>`;
const STARFISH = `<path d="M0-4l1 3h3L1.6 1l1 3L0 2.2-2.6 4l1-3L-4-1h3z" fill="#ff6a2b" stroke="#ff6a2b" stroke-linejoin="round"/>`;
const FLOWER = `${repeat(5, (petal) => `<circle r="1.2" fill="#ff8fc7" transform="translate(${at(petal * 1.257, 1.4)})"/>`)}<circle r=".8" fill="#ffe36b"/>`;

/** @param {number} corner */
const grove = (corner) =>
  repeat(6, (tree) => {
    const angle = corner + (tree % 2 ? 1 : -1) * (0.36 + (tree >> 1) * 0.14);
    const radius = coast(angle) - 15 + wobble(tree + corner) * 3;
    return (
      planted(angle, radius, 0.85 - (tree >> 1) * 0.13, PALM) +
      planted(angle + 0.07, radius - 7, 0.8, FLOWER)
    );
  });

export const islePicture = () =>
  picture(
    CONE_BOX,
    `${shore(46, 'fill="#12466b" opacity=".45"')}${shore(26, 'fill="#17608a" opacity=".6"')}
${shore(13, 'fill="#2b8aa8"')}${shore(6, 'fill="#4fbdc4"')}
${shore(34, surf(0.6, 0.2, "14 30 5 22"))}${shore(18, surf(0.7, 0.35, "20 16 4 9"))}${shore(8.5, surf(0.8, 0.6, "26 8 3 6 12 14"))}
${shore(1.6, 'fill="#e6fbff"')}${shore(0, 'fill="#cfa468"')}${shore(-2.2, 'fill="#f0d39b"')}
${ring((angle) => coast(angle) - 12 + 2.4 * Math.abs(Math.sin(17 * angle)), 'fill="#3a9a52"')}
${ring((angle) => coast(angle) - 17 + 2.4 * Math.abs(Math.sin(14 * angle)), 'fill="#21784a"')}
${CORNERS.map(grove).join("")}
${repeat(4, (side) => planted(side * 1.571 + 0.12, 94, 0.75, BOULDER) + planted(side * 1.571 + 0.2, 99, 0.45, BOULDER))}
${[1.42, 4.5, 6.05].map((angle) => planted(angle, coast(angle) - 6, 0.55, STARFISH)).join("")}`,
    "atoll-ground",
  );

const TORCH = `<path d="M24 9h3v11h-3z" fill="#97491b"/><path d="M21 6h9l-2 4h-5z" fill="#f0d39b"/>
<path class="shrine-flame" d="M25.5-7c2 4 6 6 4 13h-8c-2-6 3-8 4-13z" fill="#ffb23e"/>`;

export const shrinePicture = () =>
  picture(
    FIGURE_BOX,
    `<ellipse cy="26" rx="32" ry="7" fill="#07162655"/>${carved(`<path d="M-28 20h56l2 9h-60z" fill="#a39cb0"/>
<path class="shrine-niche" d="M-15 20v-34h30v34z"/>
${mirrored(`<path d="M14-14h6v34h-6z" fill="#c9722b"/><path d="M14 0h6v7h-6z" fill="#1f8f86" stroke-width="1"/>
<path d="M10 20v9M22 20v9" stroke-width="1"/>${TORCH}<path d="M-2-27l8-7" stroke-width="2.4"/>`)}
<path d="M0-30C7-22 17-17 27-15l-3 5-4-2-3 3-4-3-4 2-4-3-5 2-5-2-4 3-4-2-4 3-3-3-4 2-3-5C-17-17-7-22 0-30z" fill="#f0c060"/>
${mirrored(`<path d="M3-23l3 7M9-20l5 6" stroke="#b98d52" stroke-width="1.2"/>`)}`)}`,
  );
