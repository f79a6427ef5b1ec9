/** Beside the board: the bids so far, and the controls for this device's answer. */

import { frond } from "../../../ui/blink/scenery.js";
import { icon } from "../../../ui/icons.js";
import { html, picture } from "../../../ui/render.js";
import { seatColour, seatMark } from "../../../ui/seats.js";
import { snug } from "../../../ui/snug.js";
import { t } from "../../../ui/text.js";
import { blinkPicture, CHAOS_ICON, FOOTPRINT } from "../art/pictures.js";
import { chaosAfterLoss, describe, tilesOnBoard } from "./moment.js";

/** @import {Attributes, Child} from "../../../ui/render.js" */
/** @import {Moment} from "./moment.js" */
/** @import {Asked, Turn} from "./turn.js" */

const SAMPLES = /** @type {const} */ (["safe", "lava", "chaos"]).map((secret) => ({
  secret,
  art: blinkPicture({ phase: "setup", secret }),
}));

/** Fronds that lean in from the left edge, darkest at the back. */
const LEAVES = ["#0b2a22", "#10402d", "#185a39"]
  .flatMap((colour, depth) =>
    [0, 1, 2, 3, 4].map((row) => {
      const turn = 34 - row * 24 + ((depth * 17 + row * 11) % 24);
      const y = row * 95 + ((depth * 37) % 60) - 10;
      return `<g transform="translate(-14 ${y})">${frond(turn, 1.9 - depth * 0.42, colour)}</g>`;
    }),
  )
  .join("");

/** @param {number} seat */
const coloured = (seat) => `--seat: ${seatColour(seat)}`;

/** @param {number} seat */
const medal = (seat) => html("span", { class: "tt-medal", style: coloured(seat) }, seatMark(seat));

/**
 * A button that keeps the focus while it cannot be used.
 * @param {string} look Its classes.
 * @param {false | (() => unknown)} use
 * @param {Attributes} attributes
 * @param {Child[]} content
 */
function control(look, use, attributes, ...content) {
  const button = { type: "button", class: `button ${look}`, ...attributes };
  const state = use ? { onclick: () => use() } : { "aria-disabled": "true", "data-action": null };
  return html("button", { ...button, ...state }, content);
}

/** The standing bid and the bids before it; while traps are hidden, what the lights mean.
 * @param {import("../types.js").View} view */
export function ledger(view) {
  const { bids, round, phase, opener, chaos_mode } = view;
  const [seat = opener, count] = bids.at(-1) ?? [];
  const [total, done] = [tilesOnBoard(view), view.stepped.length];
  const caption = phase === "step" ? "steps" : count ? "bid" : phase === "bid" ? "open" : "round";
  const words = t(`tiptoe.ledger.${caption}`, { seat, count, round, total, done });
  const style = `${coloured(seat)}; --done: ${count ? (done / count).toFixed(3) : 0}`;
  const hidden = phase === "hide" || phase === "over";
  const chips = bids.map(([seat, count]) =>
    html(
      "li",
      { style: coloured(seat) },
      seatMark(seat),
      html("span", { "aria-hidden": "true" }, String(count)),
      html("span", { class: "unseen" }, t("tiptoe.event.raised", { seat, count })),
    ),
  );
  const samples = SAMPLES.slice(0, chaos_mode ? 3 : 2).map(({ secret, art }) =>
    html("li", {}, art, t(`tiptoe.kind.${secret}`)),
  );
  const trail = { "aria-label": t("tiptoe.bids"), "data-long": bids.length > 6 };
  return html(
    "div",
    { class: "tt-ledger", "data-phase": phase },
    html(
      "div",
      { class: "tt-standing", "aria-hidden": "true", hidden, style },
      count ? [html("b", { key: count }, String(count)), seatMark(seat)] : FOOTPRINT,
    ),
    snug(html("p", { class: "tt-caption" }, words)),
    html("ol", { class: "tt-trail", hidden, ...trail }, chips),
    html("ul", { class: "tt-legend", hidden: phase !== "hide" }, samples),
  );
}

/** @param {string} key @param {Child} above @param {Child[]} buttons */
const panel = (key, above, buttons) =>
  html("div", { key, class: "tt-panel" }, above, html("div", { class: "tt-buttons" }, buttons));

/** @param {Asked} asked @param {import("./hiding.js").Hiding} hiding */
function hidingPanel({ usable, hint }, hiding) {
  const { layout, stage, guarded, chaosTapped } = hiding.state();
  const [ready, chaos] = [usable && !guarded, layout?.includes("chaos")];
  const tip = !layout ? "hidden" : chaosTapped ? "is_chaos" : chaos ? "chaos" : "traps";
  const hinted = hint?.do === "hide" && `${hint.tiles}` === `${layout}`;
  const hide = { "data-action": "hide", "data-hinted": hinted, "aria-keyshortcuts": "H" };
  const undo = { "aria-keyshortcuts": "U" };
  const takeBack = stage === "hiding" && !guarded && hiding.takeBack;
  const buttons = [
    chaos && control("", ready && hiding.moveChaos, {}, CHAOS_ICON, t("tiptoe.move_chaos")),
    layout && control("primary tt-hide", ready && hiding.hide, hide, icon("yes"), t("tiptoe.hide")),
    !layout && control("sand tt-undo", takeBack, undo, icon("undo"), t("tiptoe.take_back")),
  ];
  return panel("hiding", html("p", { class: "tt-tip" }, t(`tiptoe.tip.${tip}`)), buttons);
}

/** @param {Asked} asked @param {Turn} turn */
function biddingPanel({ usable, hint, view, counts, count }, turn) {
  const [min, max] = [counts[0], Math.max(...counts)];
  /** @param {"minus" | "plus"} sign @param {string} label @param {number} next */
  const stepper = (sign, label, next) =>
    control(
      "round",
      usable && counts.includes(next) && (() => turn.adjust(next)),
      { "aria-label": label },
      icon(sign),
    );
  const slider = html("input", {
    type: "range",
    min,
    max,
    ".value": String(count),
    "aria-label": t("tiptoe.your_bid"),
    oninput: ({ target }) => turn.adjust(target.valueAsNumber),
    onkeydown: ({ key }) => key === "Enter" && turn.answer("bid"),
  });
  const knob = html("b", { "aria-hidden": "true" }, String(count));
  const style = `--at: ${max > min ? (count - min) / (max - min) : 1}; --notches: ${max - min || 1}`;
  const picker = html(
    "div",
    { class: "tt-picker", inert: !usable },
    stepper("minus", t("tiptoe.fewer"), count - 1),
    html("div", { class: "tt-track", style }, slider, knob),
    stepper("plus", t("tiptoe.more"), count + 1),
  );
  const challenge = control(
    "sand",
    usable && (() => turn.answer("challenge")),
    {
      "data-action": "challenge",
      "data-hinted": hint?.do === "challenge",
      "aria-keyshortcuts": "C",
    },
    icon("doubt"),
    snug(html("span", {}, t("tiptoe.challenge"))),
  );
  const bid = control(
    "primary",
    usable && (() => turn.answer("bid")),
    { "data-action": "bid", "data-hinted": hint?.do === "bid" && hint.count === count },
    FOOTPRINT,
    html("span", {}, t("tiptoe.bid", { count })),
  );
  const mayChallenge = view.legal.some((action) => action.do === "challenge");
  const mayBid = counts.length > 0;
  return panel("bidding", mayBid && picker, [mayChallenge && challenge, mayBid && bid]);
}

/** What is said while there are no controls. @param {Moment} moment */
function notice(moment) {
  const [{ view, frame, ending }, { key, seat, values }] = [moment, describe(moment)];
  const [playing, won] = [frame.mine.length > 0, key === "won"];
  const out = playing && !ending && !won && !frame.mine.some((own) => view.lives[own]);
  const news = t(`tiptoe.notice.${key}`, values);
  const fate = ending && chaosAfterLoss(view, ending.loser) ? "chaos" : "life";
  const more =
    ending && !won
      ? t(`tiptoe.loses.${fate}`, { ...values, context: !ending.lives_left && "out" })
      : t(`tiptoe.detail.${key}`, { ...values, context: playing && "playing" });
  return html(
    "div",
    { class: "tt-notice", "data-news": !!ending || won },
    medal(out ? frame.mine[0] : seat),
    html(
      "p",
      {},
      html("strong", {}, out ? t("tiptoe.you_are_out") : news),
      html("span", { class: "tt-detail" }, out ? news : more),
    ),
  );
}

/** @param {Moment} moment @param {Turn} turn @param {(() => void) | null} skip */
export function dock(moment, turn, skip) {
  const [{ view, frame }, asked] = [moment, turn.asked()];
  // The table knows of a fatal step before it has been shown.
  const onlyBots = view.lives.every((left, seat) => !left || frame.seats[seat].bot);
  const skippable = !!skip && onlyBots && view.phase !== "over";
  const hiding = asked?.hiding && !asked.curtained && hidingPanel(asked, asked.hiding);
  const bidding = (asked?.task === "bid" || asked?.task === "open") && biddingPanel(asked, turn);
  return html(
    "div",
    { class: "tt-dock", "data-skippable": skippable },
    hiding || bidding || notice(moment),
    skippable && control("sand tt-skip", skip, {}, t("tiptoe.skip"), icon("next")),
  );
}

/** A wall of leaves that asks for the device to be passed on before someone hides.
 * @param {Asked} asked @param {Turn} turn */
export const curtain = ({ seat, usable }, turn) =>
  html(
    "div",
    { class: "tt-curtain" },
    picture("0 0 200 400", LEAVES, "tt-leaves"),
    picture("0 0 200 400", LEAVES, "tt-leaves far"),
    html(
      "div",
      { class: "stack" },
      medal(seat),
      html("h2", {}, t("tiptoe.curtain.pass", { seat })),
      html("p", {}, t("tiptoe.curtain.why")),
      control(
        "primary",
        usable && turn.liftCurtain,
        { "data-curtain": usable },
        t("tiptoe.curtain.ready", { seat }),
      ),
    ),
  );
