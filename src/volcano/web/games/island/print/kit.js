/** The island on paper: the rules, a board, and all that is played on it. */
import { call } from "../../../net/api.js";
import { keptFiles } from "../../../state/progress.js";
import { loadJson } from "../../../ui/assets.js";
import { button, choice } from "../../../ui/fields.js";
import { icon } from "../../../ui/icons.js";
import { html } from "../../../ui/render.js";
import { openSheet } from "../../../ui/sheet.js";
import { loadText, t, thingsName } from "../../../ui/text.js";
import { complain } from "../../../ui/toast.js";
import { draftedBoard } from "../editor/draft.js";
import { boardPages, fitsOneSheet, planOf } from "./board.js";
import { dieToMake } from "./die.js";
import { cardPanels, standUps, tilePanels } from "./pieces.js";
import { rules } from "./rules.js";

/** @import {Board} from "../types.js" */

/**
 * box.json, which scripts/types writes.
 * @typedef {object} Box
 * @property {string[]} deck
 * @property {Record<string, string[]>} needs By obstacle.
 * @property {string[]} mysteries
 * @property {number} movers
 * @property {number} shortcut The steps that one adds.
 * @property {Record<string, number>} hands By level.
 * @property {Record<string, number[]>} countdowns By pace.
 * @property {Board[]} boards The first has the die of the volcano alone.
 */
/** `by` and `value` name it in the page's address.
 * @typedef {{board: Board, name: string, by: string, value: string}} Offer */

/** @type {Box} */
let box;

export async function prepare() {
  const text = loadText("island", "island_print", "island_rules");
  [box] = await Promise.all([box ?? loadJson("games/island/print/box.json"), text]);
}

/** The editor's board, if the rules could play it.
 * @param {AbortSignal} signal @returns {Promise<Offer[]>} */
async function soundDraft(signal) {
  const board = draftedBoard();
  try {
    const checked = board && (await call("tools/island/check", JSON.stringify(board)));
    if (board && !checked.problems.length)
      return [{ board, name: board.name, by: "draft", value: "" }];
    throw new Error(t("island_print.unfinished"));
  } catch (problem) {
    if (!signal.aborted) complain(problem);
  }
  return [];
}

/** @type {import("../../../ui/print/leaves.js").KitModule["openKit"]} */
export async function openKit(params, choose, signal) {
  const kept = /** @type {Board[]} */ (keptFiles("boards"));
  /** @type {Offer[]} */
  const offers = [
    ...box.boards.map((board) => {
      const name = thingsName("island_about.board", board.name);
      return { board, name, by: "board", value: board.name };
    }),
    ...kept.map((board) => ({ board, name: board.name, by: "own", value: board.name })),
    ...(params.has("draft") ? await soundDraft(signal) : []),
  ];
  const chosen = () => offers.find(({ by, value }) => params.get(by) === value) ?? offers[0];
  const isLarge = () => params.get("sheets") === "4" || !fitsOneSheet(chosen().board);

  function openBoards() {
    const buttons = offers.map((offer) => {
      function onclick() {
        sheet.close();
        choose({ board: null, own: null, draft: null, [offer.by]: offer.value });
      }
      const current = offer === chosen();
      const look = { class: current ? "button sand" : "button", "aria-pressed": String(current) };
      const own = offer.by !== "board" && icon("star");
      return html("button", { ...look, type: "button", onclick }, own, offer.name);
    });
    const sheet = openSheet(t("island_print.board"), html("div", { class: "menu" }, buttons));
  }

  function controls() {
    const { board, name } = chosen();
    const fits = fitsOneSheet(board);
    const size = {
      title: t("island_print.size"),
      note: fits ? "" : t("island_print.size.crowded"),
      values: fits ? [1, 4] : [4],
      label: (/** @type {number} */ sheets) => t(`island_print.size.${sheets}`),
      change: (/** @type {number} */ sheets) => choose({ sheets }),
    };
    const caption = html("span", { class: "caption" }, t("island_print.board"));
    const opener = button("point", name, openBoards, { "aria-haspopup": "dialog" });
    return [html("div", { class: "setting" }, caption, opener), choice(size, isLarge() ? 4 : 1)];
  }

  /** @param {boolean} thrifty */
  function parts(thrifty) {
    const { board, name } = chosen();
    const plan = planOf(board, isLarge());
    const panels = [...cardPanels(box, thrifty), ...tilePanels(box, plan.tile, thrifty)];
    return [
      rules(box, `${board.die}` === `${box.boards[0].die}`),
      ...boardPages(plan, name, thrifty),
      {
        title: t("island_print.movers"),
        note: t("island_print.movers.note"),
        drawing: [standUps(box.movers, plan.stone), dieToMake(board.die)],
      },
      { title: t("island_print.cards"), panels },
    ];
  }

  return { controls, parts };
}
