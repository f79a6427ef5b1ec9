/** Beside the board: the bids so far, and the controls for this device's answer. */

import { frond } from "../../../ui/blink/scenery.js";
import { icon, seatColour, seatMark } from "../../../ui/icons.js";
import { html, picture, snug } from "../../../ui/render.js";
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

/** @param {number} seat */
const coloured = (seat) => `--seat: ${seatColour(seat)}`;

/** What the notice shows of whoever it is about, if they are not just being waited for.
 * @type {Record<string, import("../art/pictures.js").Deed>} */
const NEWS = { lava: "burnt", across: "across", won: "won" };
const TRACK_WIDTH = 600;
const UNTAKEN = "#6b6f86";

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

/** The standing bid and the bids before it. While traps are hidden, it has who lost the last round,
 * and what the lights mean. @param {Moment} moment */
export function ledger(moment) {
  const [{ view }, last] = [moment, lastEnding(moment)];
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
  const samples = SAMPLES.slice(last ? 2 : 0, chaos_mode ? 3 : 2).map(({ secret, art }) =>
    html("li", {}, art, t(`tiptoe.kind.${secret}`)),
  );
  const title = snug(html("p", { class: "tt-caption" }, words));
  const loss = last && lossWords(last, view.chaos[last.loser] > 0);
  const trail = { "aria-label": t("tiptoe.bids"), "data-long": bids.length > 6 };
  return html(
    "div",
    { class: "tt-ledger", "data-phase": phase },
    html(
      "div",
      { class: "tt-standing", "aria-hidden": "true", hidden, style },
      count ? [html("b", { key: count }, String(count)), seatMark(seat)] : FOOTPRINT,
    ),
    last ? html("div", { class: "tt-last" }, lossArt(last), html("div", {}, title, loss)) : title,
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
  const how = [tip === "traps" && deedArt("arranging"), t(`tiptoe.tip.${tip}`)];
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
  const colourOf = (step) => (step > count ? UNTAKEN : seatColour(step > standing ? seat : bidder));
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
    deedArt("dare", bidder),
    snug(html("span", {}, t("tiptoe.challenge"))),
  );
  const bid = control(
    "primary",
    usable && (() => turn.answer("bid")),
    { "data-action": "bid", "data-hinted": hint?.do === "bid" && hint.count === count },
    deedArt("bid", seat),
    html("span", {}, t("tiptoe.bid", { count })),
  );
  const mayChallenge = view.legal.some((action) => action.do === "challenge");
  const mayBid = counts.length > 0;
  return panel("bidding", mayBid && picker, [mayChallenge && challenge, mayBid && bid]);
}

/** The bid as footprints, which fill as the bidder gets across. @param {Moment} moment */
function progress({ view: { bids, stepped, phase }, sprung }) {
  const [bidder, count] = bids.at(-1) ?? [];
  if (bidder === undefined || !count) return null;
  return prints(count, (step) => {
    if (phase === "bid" || step <= stepped.length) return seatColour(bidder);
    return sprung && step === stepped.length + 1 ? "var(--lava)" : UNTAKEN;
  });
}

/** What is shown while there are no controls. @param {Moment} moment @param {Child} hurry */
function notice(moment, hurry) {
  const [{ view, frame, ending }, { key, seat, values }] = [moment, describe(moment)];
  const [playing, won] = [frame.mine.length > 0, key === "won"];
  const out = playing && !ending && !won && !frame.mine.some((own) => view.lives[own]);
  const loss = !won && ending;
  const walking = key.startsWith("own_") ? "step" : "walks";
  const deed = NEWS[key] ?? (view.phase === "step" ? walking : "waits");
  const news = t(`tiptoe.notice.${key}`, values);
  return html(
    "div",
    { class: "tt-notice", "data-news": !!ending || won },
    out ? deedArt("out", frame.mine[0]) : loss ? lossArt(loss) : deedArt(deed, seat),
    html(
      "p",
      {},
      html("strong", {}, out ? t("tiptoe.you_are_out") : news),
      loss
        ? lossWords(loss, chaosAfterLoss(view, loss.loser) > 0)
        : !out && !won && progress(moment),
    ),
    hurry,
  );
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
