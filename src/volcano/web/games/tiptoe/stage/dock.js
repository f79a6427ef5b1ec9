/** Beside the board: the bids so far, and the controls for this device's answer. */

import { frond } from "../../../ui/blink/scenery.js";
import { icon, seatMark } from "../../../ui/icons.js";
import { html, picture } from "../../../ui/render.js";
import { snug } from "../../../ui/snug.js";
import { t } from "../../../ui/text.js";
import {
  blinkPicture,
  CHAOS_ICON,
  deedArt,
  EYES_SHUT,
  FOOTPRINT,
  pawnArt,
  prints,
} from "../art/pictures.js";
import { chaosAfterLoss, describe, lastEnding, tilesOnBoard } from "./moment.js";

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

/** What the notice shows of whoever it is about, if they are not just being waited for.
 * @type {Record<string, import("../art/pictures.js").Deed>} */
const NEWS = { lava: "burnt", across: "across", won: "won" };
const TRACK_WIDTH = 600;
const UNTAKEN = "#6b6f86";
const UNWALKED = "#c2b08c";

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

/** @param {import("../types.js").EventOf<"round_ended">} ending */
const lossArt = ({ loser, lives_left }) => deedArt(lives_left ? "loses" : "out", loser);

/** @param {import("../types.js").EventOf<"round_ended">} ending @param {boolean} toChaos */
const lossWords = (ending, toChaos) =>
  t(`tiptoe.loses.${toChaos ? "chaos" : "life"}`, {
    ...ending,
    context: !ending.lives_left && "out",
  });

/** The standing bid, as the bidder's boast. Its footprints fill as they get across.
 * @param {Moment} moment */
function boast({ view: { bids, stepped, phase }, sprung }) {
  const [seat, count] = bids.at(-1) ?? [];
  if (seat === undefined || !count)
    return html("p", { class: "tt-caption" }, t("tiptoe.ledger.open"));
  const feet = prints(count, (step) => {
    if (phase === "bid" || step <= stepped.length) return "currentColor";
    return sprung && step === stepped.length + 1 ? "var(--lava-dark)" : UNWALKED;
  });
  const walked = phase === "step" && t("tiptoe.ledger.steps", { count, done: stepped.length });
  const said = { role: "img", "aria-label": walked || t("tiptoe.event.raised", { seat, count }) };
  return [
    html("div", { class: "tt-bidder" }, pawnArt(seat, "calm")),
    html("div", { key: count, class: "tt-boast", ...said }, html("b", {}, String(count)), feet),
  ];
}

/** @param {Moment} moment */
function earlierBids({ view }) {
  const bids = view.bids.slice(0, -1);
  const chips = bids.map(([seat, count]) =>
    html(
      "li",
      {},
      seatMark(seat),
      html("span", { "aria-hidden": "true" }, String(count)),
      FOOTPRINT,
      html("span", { class: "unseen" }, t("tiptoe.event.raised", { seat, count })),
    ),
  );
  const trail = { "aria-label": t("tiptoe.bids"), "data-long": bids.length > 5 };
  return html("ol", { class: "tt-trail", ...trail }, chips);
}

/** The round, who lost the last one, and what the lights mean. @param {Moment} moment */
function betweenRounds(moment) {
  const [{ round, phase, chaos, chaos_mode }, last] = [moment.view, lastEnding(moment)];
  const samples = SAMPLES.slice(last ? 2 : 0, chaos_mode ? 3 : 2).map(({ secret, art }) =>
    html("li", {}, art, t(`tiptoe.kind.${secret}`)),
  );
  const title = snug(html("p", { class: "tt-caption" }, t("tiptoe.ledger.round", { round })));
  const loss = last && lossWords(last, chaos[last.loser] > 0);
  return [
    last ? html("div", { class: "tt-last" }, lossArt(last), html("div", {}, title, loss)) : title,
    html("ul", { class: "tt-legend", hidden: phase !== "hide" }, samples),
  ];
}

/** @param {Moment} moment */
export function ledger(moment) {
  const { phase } = moment.view;
  const bidding = phase === "bid" || phase === "step";
  const content = bidding ? [boast(moment), earlierBids(moment)] : betweenRounds(moment);
  return html("div", { class: "tt-ledger", "data-phase": phase }, content);
}

/** @param {string} key @param {Child} above @param {Child[]} buttons */
const panel = (key, above, buttons) =>
  html("div", { key, class: "tt-panel" }, above, html("div", { class: "tt-buttons" }, buttons));

/** @param {Asked} asked @param {import("./hiding.js").Hiding} hiding */
function hidingPanel({ usable, hint, seat, view }, hiding) {
  const { layout, stage, guarded, chaosTapped } = hiding.state();
  const [ready, chaos] = [usable && !guarded, layout?.includes("chaos")];
  const tip = !layout ? "hidden" : chaosTapped ? "is_chaos" : chaos ? "chaos" : "traps";
  const hinted = hint?.do === "hide" && `${hint.tiles}` === `${layout}`;
  const hide = { "data-action": "hide", "data-hinted": hinted, "aria-keyshortcuts": "H" };
  const undo = { "aria-keyshortcuts": "U" };
  const takeBack = stage === "hiding" && !guarded && hiding.takeBack;
  const buttons = [
    chaos && control("", ready && hiding.moveChaos, {}, CHAOS_ICON, t("tiptoe.move_chaos")),
    layout &&
      control(
        "primary tt-hide",
        ready && hiding.hide,
        hide,
        deedArt("cover"),
        t("tiptoe.hide"),
        !chaos && icon("yes"),
      ),
    !layout && control("sand tt-undo", takeBack, undo, icon("undo"), t("tiptoe.take_back")),
  ];
  const rival = view.lives.findIndex((left, other) => left && other !== seat);
  const words = html("span", { class: tip === "traps" && "between-tips" }, t(`tiptoe.tip.${tip}`));
  const how = [tip === "traps" && deedArt("secret", rival), words];
  return panel("hiding", html("p", { class: "tt-tip" }, how), buttons);
}

/** @param {Asked} asked @param {Turn} turn */
function biddingPanel({ usable, hint, seat, view, counts, count }, turn) {
  const [bidder = seat, standing = 0] = view.bids.at(-1) ?? [];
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
  /** @param {number} step */
  const colourOf = (step) => (step > count ? UNTAKEN : "var(--ink-dark)");
  const path = prints(tilesOnBoard(view), colourOf, TRACK_WIDTH);
  const style = `--steps: ${tilesOnBoard(view)}; --standing: ${standing}; --count: ${count}`;
  const picker = html(
    "div",
    { class: "tt-picker", inert: !usable },
    stepper("minus", t("tiptoe.fewer"), count - 1),
    html("div", { class: "tt-track", style }, html("b"), path, slider),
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
    deedArt("dare", seat, bidder),
    snug(html("span", {}, t("tiptoe.challenge"))),
  );
  const bid = control(
    "primary",
    usable && (() => turn.answer("bid")),
    { "data-action": "bid", "data-hinted": hint?.do === "bid" && hint.count === count },
    deedArt("bid", seat, count),
    html("span", {}, t("tiptoe.bid", { count })),
  );
  const mayChallenge = view.legal.some((action) => action.do === "challenge");
  const mayBid = counts.length > 0;
  return panel("bidding", mayBid && picker, [mayChallenge && challenge, mayBid && bid]);
}

/** While there are no controls, a picture of what the status line says.
 * @param {Moment} moment @param {Child} hurry */
function notice(moment, hurry) {
  const [{ view, frame, ending }, { key, seat }] = [moment, describe(moment)];
  const [playing, won] = [frame.mine.length > 0, key === "won"];
  /** @param {Child} art @param {Child} [words] */
  const saying = (art, words) =>
    html("div", { class: "tt-notice" }, art, words && html("p", {}, words), hurry);
  if (playing && !ending && !won && !frame.mine.some((own) => view.lives[own]))
    return saying(deedArt("out", frame.mine[0]), t("tiptoe.you_are_out"));
  if (ending && !won)
    return saying(lossArt(ending), lossWords(ending, chaosAfterLoss(view, ending.loser) > 0));
  if (NEWS[key] || view.challenger === null) return saying(deedArt(NEWS[key] ?? "waits", seat));
  return saying(deedArt("dare", view.challenger, seat));
}

/**
 * @param {Moment} moment @param {Turn} turn
 * @param {(() => void) | null} toResult
 * @param {false | (() => void)} toTurn
 */
export function dock(moment, turn, toResult, toTurn) {
  const [{ view, frame, ending }, asked] = [moment, turn.asked()];
  // The table knows of a fatal step before it has been shown.
  const onlyBots = view.lives.every(
    (left, seat) => left === Number(seat === ending?.loser) || frame.seats[seat].bot,
  );
  const skippable = !!toResult && onlyBots && view.phase !== "over";
  const hiding = asked?.hiding && !asked.curtained && hidingPanel(asked, asked.hiding);
  const bidding = (asked?.task === "bid" || asked?.task === "open") && biddingPanel(asked, turn);
  const walking = view.phase === "step" && frame.mine.includes(view.to_act[0]);
  const label = { "aria-label": t("tiptoe.hurry"), title: t("tiptoe.hurry") };
  const hurry =
    toTurn &&
    !asked &&
    !walking &&
    !skippable &&
    control("round tt-hurry", toTurn, label, icon("next"), icon("next"));
  return html(
    "div",
    { class: "tt-dock", "data-skippable": skippable },
    hiding || bidding || notice(moment, hurry),
    skippable && control("primary tt-skip", toResult, {}, t("tiptoe.skip"), deedArt("result")),
  );
}

/** A wall of leaves that asks for the device to be passed on before someone hides.
 * @param {Asked} asked @param {Turn} turn @param {import("../../../ui/render.js").Child} face Theirs. */
export const curtain = ({ seat, usable }, turn, face) =>
  html(
    "div",
    { class: "tt-curtain" },
    picture("0 0 200 400", LEAVES, "tt-leaves"),
    picture("0 0 200 400", LEAVES, "tt-leaves far"),
    html(
      "div",
      { class: "stack" },
      html("div", { class: "tt-passing" }, deedArt("pass", seat), face),
      html("h2", {}, t("tiptoe.curtain.pass", { seat })),
      html("p", {}, EYES_SHUT, t("tiptoe.curtain.why")),
      control(
        "primary",
        usable && turn.liftCurtain,
        { "data-curtain": usable },
        pawnArt(seat, "calm"),
        t("tiptoe.curtain.ready", { seat }),
        icon("eye"),
      ),
    ),
  );
