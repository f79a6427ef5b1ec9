/** The cards, the tiles, and the pieces that stand up. */
import { seatColour } from "../../../ui/icons.js";
import { inked, line, oval, patch } from "../../../ui/pen.js";
import {
  art,
  BLEED,
  cutLine,
  foldLine,
  label,
  put,
  putFigure,
  shifted,
  WIDTH,
} from "../../../ui/print/leaves.js";
import { oblongs } from "../../../ui/print/panels.js";
import { t } from "../../../ui/text.js";
import { totemMarkup } from "../../../ui/volcano/figures.js";
import { cardArt, cardBackArt } from "../art/cards.js";
import { moverMarkup, walkingTikiArt } from "../art/pieces.js";
import { mysteryArt, obstacleArt } from "../art/tiles.js";

/** @import {Back} from "../../../ui/print/panels.js" */
/** @import {Box} from "./kit.js" */

const CARD = { width: 35, height: 54, columns: 5 };
const CARDS_A_PANEL = 2 * CARD.columns;
const WIDEST_MOVER = 20;

/** @type {(colour: string, ...marks: string[]) => string} */
const badge = (colour, ...marks) => patch(oval(32, 32, 32), colour) + inked(marks);

/** Each with an emblem of 64 by 64. @type {Record<string, Back>} */
const BACKS = {
  card: {
    ground: "#3a9a62",
    light: "#b6e58a",
    dark: "#12402f",
    emblem: badge("#12402f", put(cardBackArt().markup, 32, 32, 48)),
  },
  obstacle: {
    ...{ ground: "#d9a84e", light: "#fff4dc", dark: "#4a2c12" },
    emblem: badge("#4a2c12", line("M22 24c0-13 21-13 21-1 0 8-11 7-11 15M32 50v0", "#ffe9ad", 8)),
  },
  mystery: {
    ...{ ground: "#d8502e", light: "#ffc9a0", dark: "#4d120a" },
    emblem: badge("#4d120a", patch("M32 6l7 19 19 7-19 7-7 19-7-19-19-7 19-7z", "#ffe9ad")),
  },
};

/** @param {string} kind @param {number} size Of its emblem. @param {boolean} thrifty @returns {Back} */
function backOf(kind, size, thrifty) {
  const { dark, emblem, ...colours } = BACKS[kind];
  return { ...(!thrifty && colours), dark, emblem: put(emblem, 0, 0, size) };
}

/** @param {string} card */
const labelledCard = (card) => [
  art(put(cardArt(card).markup, 0, -4, 26)),
  label(t(`island.card.${card}`), 0, 17, 4, 28),
];

/** The deck is dealt round the panels, so that a sheet's drift marks no kind of card.
 * @param {Box} box @param {boolean} thrifty */
export function cardPanels({ deck }, thrifty) {
  const count = Math.ceil(deck.length / CARDS_A_PANEL);
  return Array.from({ length: count }, (_, panel) => {
    const faces = deck.filter((_, place) => place % count === panel).map(labelledCard);
    return oblongs(faces, CARD, backOf("card", 18, thrifty));
  });
}

/** Like the next, it is drawn 100 across. @param {string} obstacle @param {string[]} tools */
function obstacleFace(obstacle, tools) {
  const picture = `<svg x="-24" y="-46" width="48" height="48" viewBox="0 0 64 64">${obstacleArt(obstacle).markup}</svg>`;
  const needs = tools.map((tool, place) => put(cardArt(tool).markup, (place - 1) * 31, 31, 30));
  return [art(picture + needs.join("")), label(t(`island.obstacle.${obstacle}`), 0, 12.5, 10, 90)];
}

/** @param {string} mystery @param {number} place */
function mysteryFace(mystery, place) {
  const picture =
    mystery === "totem"
      ? putFigure(totemMarkup(place), 0, -9, 64)
      : put(mysteryArt(mystery).markup, 0, -9, 64);
  return [art(picture), label(t(`island_print.mystery.${mystery}`), 0, 39, 13, 84)];
}

/** @param {Box} box @param {number} side @param {boolean} thrifty */
export function tilePanels({ needs, mysteries }, side, thrifty) {
  const kinds = {
    obstacle: Object.entries(needs).map(([obstacle, tools]) => obstacleFace(obstacle, tools)),
    mystery: mysteries.map(mysteryFace),
  };
  return Object.entries(kinds).map(([kind, faces]) => {
    const columns = faces.length / (faces.length * side > WIDTH - 2 * BLEED ? 2 : 1);
    const scaled = faces.map((face) => shifted(`scale(${side / 100})`, face));
    const size = { width: side, height: side, columns };
    return oblongs(scaled, size, backOf(kind, side * 0.48, thrifty));
  });
}

/** A strip that folds into a tent, whose two ends are glued together as its foot.
 * @param {{markup?: string, name: string, colour: string}} figure @param {number} width */
function standUp({ markup, name, colour }, width) {
  const [half, side, foot] = [width / 2, width * 1.35, width * 0.75];
  const band = patch(`M${-half} ${side * 0.86}h${width}v${side * 0.14}h${-width}z`, colour);
  const wall = art(band + put(markup, 0, side * 0.44, width * 0.94));
  const folds = [-side, 0, side].map((y) => `M${-half} ${y}h${width}`).join("");
  const outline = `M${-half} ${-side - foot}h${width}V${side + foot}h${-width}z`;
  return [
    wall,
    shifted("rotate(180)", wall),
    art(foldLine(folds) + cutLine(outline)),
    label(name, 0, side + foot * 0.6, 3, width * 0.9),
  ];
}

/** A foot is 4 by 3, so its diagonal is that of the smallest stone.
 * @param {number} movers @param {number} stone */
export function standUps(movers, stone) {
  const width = Math.min(WIDEST_MOVER, stone * 0.8);
  const figures = [
    ...Array.from({ length: movers }, (_, seat) => ({
      markup: moverMarkup(seat),
      name: t("common.player", { number: seat + 1 }),
      colour: seatColour(seat),
    })),
    { markup: walkingTikiArt().markup, name: t("island_print.tiki"), colour: "#3b2a45" },
  ];
  return figures.map((figure, place) => {
    const x = WIDTH / 2 + (place - movers / 2) * (width + 10);
    return shifted(`translate(${x} ${WIDEST_MOVER * 2.1 + 1})`, standUp(figure, width));
  });
}
