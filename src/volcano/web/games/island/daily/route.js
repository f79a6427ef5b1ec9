/** The route that made par, on a chart of the island. */

import { call } from "../../../net/api.js";
import { loadStyle } from "../../../ui/assets.js";
import { cord, inked, line, moved, oval, shape } from "../../../ui/pen.js";
import { filled, html, svg } from "../../../ui/render.js";
import { openSheet } from "../../../ui/sheet.js";
import { loadText, t } from "../../../ui/text.js";
import { messageOf } from "../../../ui/toast.js";
import { campArt, shrineArt, templeArt } from "../art/pieces.js";
import { obstacleArt } from "../art/tiles.js";

/** @import {Board, Leg, Route} from "../types.js" */

const [LANDMARK, MARGIN] = [112, 90];
const VOLCANO = moved(
  "translate(500 515) scale(1.5)",
  inked([shape("M-30 14Q-14-6-9-38h18Q14-6 30 14 0 26-30 14z", "#875a5f")]),
  line("M-8-37H8M-2-35q-5 10-1 18m7-18q4 7 2 12", "#ff8f2e", 5),
);

export const prepare = () =>
  Promise.all([loadText("island"), loadStyle("games/island/daily/route.css")]);

/** Nobody walks to the Temple, so a line breaks there. @param {Board} board @param {string[]} way */
const along = ({ spaces, temple }, way) =>
  way.map((space, n) => `${n && space !== temple ? "L" : "M"}${spaces[space]}`).join("");

/** @param {Leg} leg */
const endOf = ({ spaces }) => spaces[spaces.length - 1];

/** @param {Route} route @param {string} space @returns {string | undefined} */
const obstacleOn = ({ board, obstacles }, space) => obstacles[board.obstacle_spaces.indexOf(space)];

/** @param {Route} route @param {string} space */
function landmark(route, space) {
  const { start, temple } = route.board;
  const obstacle = obstacleOn(route, space);
  if (obstacle) return obstacleArt(obstacle);
  return space === start ? campArt() : space === temple ? templeArt() : shrineArt();
}

/** @param {Board} board */
function land(board) {
  const ring = `${along(board, board.circuit)}z`;
  const ways = [[board.temple, board.circuit[0]], ...board.trails].map((way) => along(board, way));
  const all = ring + ways.join("");
  return [
    line(all, "#f3d8a0", 170) + line(all, "#2f7a41", 130),
    `<path d="${ring}" fill="#2f7a41"/>`,
    line(all, "#1d5a30", 16),
    ...board.circuit.map((space) => shape(oval(...board.spaces[space], 17), "#7fae6f")),
    VOLCANO,
  ].join("");
}

/** @param {Route} route @param {Leg | undefined} chosen */
function chart(route, chosen) {
  const { board, legs } = route;
  const walked = (chosen ? [chosen] : legs).map(({ spaces }) => along(board, spaces)).join("");
  const stops = legs.map(endOf);
  const landmarks = [board.start, board.temple, ...board.obstacle_spaces, ...board.shrines].map(
    (space) => {
      const [x, y] = board.spaces[space];
      const [art, stop] = [landmark(route, space), stops.indexOf(space)];
      const box = { x: x - LANDMARK / 2, y: y - LANDMARK / 2, width: LANDMARK, height: LANDMARK };
      const passed = stop < 0 && space !== board.start;
      return svg(
        "g",
        { class: passed && "passed" },
        svg("circle", { cx: x, cy: y, r: LANDMARK / 2 }),
        { ...art, attributes: { ...art.attributes, ...box, class: undefined } },
        stop >= 0 && svg("text", { x: x + 48, y: y - 22 }, String(stop + 1)),
      );
    },
  );
  const [xs, ys] = [0, 1].map((axis) => Object.values(board.spaces).map((point) => point[axis]));
  const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  const viewBox = `${left} ${top} ${Math.max(...xs) + MARGIN - left} ${Math.max(...ys) + MARGIN - top}`;
  return svg(
    "svg",
    { viewBox, class: "isle-chart", "aria-hidden": "true" },
    filled(svg("g"), land(board)),
    filled(svg("g"), cord(walked, "#ffd447", 18)),
    landmarks,
  );
}

/** @param {string} day */
export async function openRoute(day) {
  /** @type {Route | undefined} */
  let route;
  /** @type {Leg | undefined} */
  let chosen;
  let news = t("island_daily.route.coming");

  /** @param {Route} whole @param {Leg} leg @param {number} place */
  function stop(whole, leg, place) {
    const obstacle = obstacleOn(whole, endOf(leg));
    const name = t("island.place", { context: obstacle ? "obstacle" : "shrine", obstacle });
    function onclick() {
      chosen = chosen === leg ? undefined : leg;
      sheet.draw();
    }
    return html(
      "li",
      {},
      html(
        "button",
        { class: "button", "aria-pressed": String(chosen === leg), onclick },
        html("b", {}, String(place + 1)),
        landmark(whole, endOf(leg)),
        html("span", { class: "unseen" }, name),
        html("small", {}, t("island.turn", { turn: leg.turn })),
      ),
    );
  }

  /** @param {Route} whole */
  const drawn = (whole) =>
    html(
      "div",
      { class: "isle-route" },
      chart(whole, chosen),
      html(
        "ol",
        {},
        whole.legs.map((leg, place) => stop(whole, leg, place)),
      ),
      html("p", { class: "soft" }, t("island_daily.route.note")),
    );

  const sheet = openSheet(t("island_daily.route"), () =>
    route ? drawn(route) : html("p", { role: "status" }, news),
  );
  try {
    route = await call("tools/island/par", JSON.stringify(day), { patience: 60_000 });
  } catch (problem) {
    news = await messageOf(problem);
  }
  sheet.draw();
}
