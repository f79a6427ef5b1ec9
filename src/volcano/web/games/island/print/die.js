/** The board's die: one to fold where its faces go into twelve, and a key for ordinary dice. */
import { patch, repeat } from "../../../ui/pen.js";
import {
  art,
  cutLine,
  foldLine,
  label,
  putFigure,
  shifted,
  WIDTH,
} from "../../../ui/print/leaves.js";
import { t } from "../../../ui/text.js";
import { dieMarkup } from "../../../ui/volcano/die.js";
import { ORIGIN, outward, xy } from "../art/stamps.js";
import { between, least } from "../stage/layout.js";

/** @import {Point} from "../stage/layout.js" */

const SIDES = 6;
const FIFTH = (2 * Math.PI) / 5;
/** From the middle of a pentagon to a corner, and to the middle of its neighbour. */
const RADIUS = 16;
const STRIDE = 2 * RADIUS * Math.cos(FIFTH / 2);
const TAB = 4.4;

/**
 * Which face each pair of throws gives: the first picks a row, and the second a column. Every
 * face of the die has as many cells, and a null is thrown again. Null if the die has too many.
 * @param {string[]} die @returns {(string | null)[][] | null}
 */
export function keyTo(die) {
  const copiesIn = (/** @type {number} */ rows) => Math.floor((rows * SIDES) / die.length);
  // The table that takes the fewest throws, on average.
  const rows = least([1, 2, 3, 6], (each) => (Math.min(2, each) * each) / copiesIn(each));
  if (!rows) return null;
  const copies = copiesIn(rows);
  return Array.from({ length: rows }, (_, row) =>
    Array.from(
      { length: SIDES },
      (_, column) => die[Math.floor((row * SIDES + column) / copies)] ?? null,
    ),
  );
}

/** @param {Point} from @param {Point} to Clockwise round its face, so the tab lies outside. */
function tab(from, to) {
  const away = Math.atan2(to.y - from.y, to.x - from.x) - Math.PI / 2;
  const corners = [0.38, 0.62].map((part) => xy(outward(between(from, to, part), away, TAB)));
  const edge = `M${xy(from)}L${corners.join("L")}L${xy(to)}`;
  return patch(edge, "#ddd") + cutLine(edge) + foldLine(`M${xy(from)}L${xy(to)}`);
}

/**
 * Half of the die: a pentagon with five petals, of which the first joins the other half.
 * A petal's edges go clockwise from the one on the middle pentagon.
 * @param {Point} middle @param {number} turn @param {string[]} faces @param {number[]} tabbed
 */
function flower(middle, turn, faces, tabbed) {
  const petals = repeat(5, (petal) => {
    const bearing = turn + petal * FIFTH;
    const centre = outward(middle, bearing, STRIDE);
    const corner = (/** @type {number} */ n) => outward(centre, bearing + (n + 2) * FIFTH, RADIUS);
    const edges = repeat(5, (edge) => {
      const [from, to] = [corner(edge), corner(edge + 1)];
      const d = `M${xy(from)}L${xy(to)}`;
      if (edge === 0 || (petal === 0 && edge === 2)) return foldLine(d);
      return tabbed.includes(edge) ? tab(from, to) : cutLine(d);
    });
    return edges + putFigure(dieMarkup(faces[petal]), centre.x, centre.y, RADIUS * 1.2);
  });
  return petals + putFigure(dieMarkup(faces[5]), middle.x, middle.y, RADIUS * 1.2);
}

/** Two flowers, each the other turned about the edge that they share. Like faces lie apart.
 * @param {string[]} die */
function net(die) {
  const turn = 0.2;
  const middle = outward(outward(ORIGIN, turn, -STRIDE), turn - FIFTH / 2, -STRIDE / 2);
  const half = (/** @type {number} */ which) =>
    Array.from({ length: 6 }, (_, face) => die[(2 * face + which) % die.length]);
  const other = `<g transform="rotate(180)">${flower(middle, turn, half(1), [1])}</g>`;
  return flower(middle, turn, half(0), [1, 2, 3]) + other;
}

/** @param {(string | null)[][]} key */
function keyTable(key) {
  const [cell, each] = [14, SIDES / key.length];
  const [left, right] = [(WIDTH - SIDES * cell) / 2, (WIDTH + SIDES * cell) / 2];
  const heads = key[0].map((_, column) =>
    label(`${column + 1}`, left + (column + 0.5) * cell, 8, 5, cell),
  );
  const rows = key.map((faces, row) => {
    const y = 10 + (row + 0.5) * cell;
    const throws = [...new Set([row * each + 1, (row + 1) * each])].join("–");
    const cells = faces.map((face, column) =>
      face ? putFigure(dieMarkup(face), left + (column + 0.5) * cell, y, cell - 2) : "",
    );
    return [each < SIDES && label(throws, left - 7, y + 1.8, 5, cell), art(cells.join(""))];
  });
  const rules =
    repeat(key.length + 1, (row) => `M${left} ${10 + row * cell}H${right}`) +
    repeat(SIDES + 1, (column) => `M${left + column * cell} 10v${key.length * cell}`);
  const said = [key.length > 1 ? "twice" : "once", ...(key.flat().includes(null) ? ["again"] : [])];
  const under = 16 + key.length * cell;
  return [
    [heads, rows, art(cutLine(rules))],
    said.map((how, n) => label(t(`island_print.die.${how}`), WIDTH / 2, under + n * 5, 3.4, WIDTH)),
  ];
}

/** For a die that no two throws can stand for. @param {string[]} die */
function lots(die) {
  const [columns, cell] = [12, 15];
  const squares = die.map((face, n) => {
    const [x, y] = [3 + (n % columns) * cell, 5 + Math.floor(n / columns) * cell];
    const edge = cutLine(`M${x} ${y}h${cell}v${cell}h${-cell}z`);
    return edge + putFigure(dieMarkup(face), x + cell / 2, y + cell / 2, cell - 3);
  });
  return [label(t("island_print.die.lots"), WIDTH / 2, 1, 3.4, WIDTH), art(squares.join(""))];
}

/** It takes the page from under the pieces that stand up. @param {string[]} die */
export function dieToMake(die) {
  const key = keyTo(die);
  if (!key || 12 % die.length) return shifted("translate(0 95)", key ? keyTable(key) : lots(die));
  return [
    shifted(`translate(${WIDTH / 2} 138)`, art(net(die))),
    shifted("translate(0 189)", keyTable(key)),
  ];
}
