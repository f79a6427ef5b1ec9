/** A day's positions, with what the player is told before choosing and shown after. */

import { call } from "../../../net/api.js";
import { loadStyle } from "../../../ui/assets.js";
import { seatMark } from "../../../ui/icons.js";
import { html, picture } from "../../../ui/render.js";
import { loadText, t } from "../../../ui/text.js";
import { at, FOOT, pawnMarkup } from "../art/pictures.js";
import { faceDown, tile } from "../review/highlight.js";

/** @import {Choice} from "../../../net/frames.js" */
/** @import {Puzzle, Stretch, Walk} from "../types.js" */

/** The rival who has no habit to read. */
const RIVAL = "magma";
const [APART, STRIDE, GAP, PAWN] = [38, 19, 12, 44];
const NARROWEST = 360;

export const prepare = () =>
  Promise.all([
    loadText("tiptoe_puzzles", "tiptoe_rivals"),
    loadStyle("games/tiptoe/daily/puzzles.css"),
  ]);

/** Tiles in a tray, over a footprint for each step that must be taken among them.
 * @param {Stretch} stretch */
function tray({ tiles, steps }) {
  const width = tiles.length * APART + 6;
  const faces = tiles.map(([owner, face], n) =>
    at(3 + APART * (n + 0.5), 25, face === "unknown" ? faceDown(owner) : tile(face)),
  );
  const feet = Array.from({ length: steps }, (_, n) =>
    at(
      width / 2 + (n - (steps - 1) / 2) * (steps === tiles.length ? APART : STRIDE),
      60,
      FOOT,
      0.4,
    ),
  );
  const markup = `<g opacity="${steps ? 1 : 0.45}"><rect width="${width}" height="${steps ? 75 : 50}" rx="12" fill="#071626"/>${faces.join("")}<g fill="#fff4dc">${feet.join("")}</g></g>`;
  return { width, markup };
}

/** @param {Walk} walk */
function walkPicture({ walker, stretches }) {
  let [left, markup] = [PAWN, at(20, 66, pawnMarkup(walker, "calm"), 0.95)];
  for (const each of stretches.filter(({ tiles }) => tiles.length).map(tray)) {
    markup += at(left, 0, each.markup);
    left += each.width + GAP;
  }
  return picture(`0 0 ${Math.max(left - GAP, NARROWEST)} 75`, markup, "tt-walk");
}

/** @param {Walk} walk @param {"win" | "step"} of */
const chance = ({ tenths }, of) =>
  html(
    "p",
    { class: "tt-chance" },
    html("span", { style: `--tenths: ${tenths}`, "aria-hidden": "true" }),
    t(`tiptoe_puzzles.chance.${of}`, {
      tenths,
      context: tenths ? tenths === 10 && "always" : "never",
    }),
  );

/** All that the answer rests on and the stage does not show. @param {Puzzle} puzzle */
function clues({ view, traps }) {
  /** @param {string} key @param {Record<string, number>} [values] */
  const clue = (key, values) =>
    html(
      "li",
      {},
      !!values?.seat && seatMark(values.seat),
      t(`tiptoe_puzzles.clue.${key}`, values),
    );
  const all = [
    ...traps.map(
      (count, seat) =>
        seat &&
        count !== null &&
        view.lives[seat] + view.chaos[seat] &&
        clue(view.lives[seat] ? "traps" : "spare", { seat, count }),
    ),
    view.phase === "bid" && traps[1] !== null && clue("mutual", { rival: 1 }),
    view.chaos_mode && clue("chaos"),
  ].flatMap((each) => each || []);
  return all.length > 0 && html("ul", { class: "tt-clues" }, all);
}

/** @param {Puzzle} puzzle @param {string} name @returns {import("../../../ui/day.js").Posed} */
function posed(puzzle, name) {
  const { view, seat_view, choices, walks } = puzzle;
  const others = view.lives.slice(2).map((_, n) => t(`common.bot_name_${n + 1}`));
  const seats = [
    { name, bot: null },
    { name: t(`tiptoe_rivals.${RIVAL}`), bot: RIVAL },
    ...others.map((other) => ({ name: other, bot: "steady" })),
  ];
  /** @param {Choice} choice */
  function illustrate(choice) {
    const walk = walks[choices.indexOf(choice)];
    return [walkPicture(walk), chance(walk, view.phase === "step" ? "step" : "win")];
  }
  return {
    position: { seat: 0, view, seat_view, past: [] },
    seats: seats.map((each) => ({ ...each, away: false })),
    choices,
    best: choices[0],
    clue: () => clues(puzzle),
    illustrate,
  };
}

/** @param {string} day @param {string} name */
export async function puzzlesOf(day, name) {
  /** @type {Puzzle[]} */
  const puzzles = await call("tools/tiptoe/puzzles", JSON.stringify(day), { patience: 60_000 });
  return puzzles.map((puzzle) => posed(puzzle, name));
}
