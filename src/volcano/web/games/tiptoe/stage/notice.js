/** What is said about the moment: the page's status line, and the dock while it has no controls. */
import { build, html, render, set } from "../../../ui/render.js";
import { seatColour, seatMark } from "../../../ui/seats.js";
import { t } from "../../../ui/text.js";
import { chaosAfterLoss, tilesOnBoard } from "./view.js";

/** @typedef {import("./view.js").Moment} Moment */

/** @param {Moment} moment @returns {{key: string, seat: number, values: Record<string, any>}} */
export function describe({ view, frame, ending, sprung, treading }) {
  const [bidder, count] = view.bids.at(-1) ?? [];
  const seat = view.to_act[0] ?? view.opener;
  const own = frame.mine.includes(seat);
  const values = { seat, seats: view.to_act, bidder, count, challenger: view.challenger };
  const say = (/** @type {string} */ key, more = {}, about = seat) => ({
    key,
    seat: about,
    values: { ...values, ...more },
  });
  if (view.winner !== null) return say("won", { seat: view.winner }, view.winner);
  if (ending) return say(ending.made ? "made" : "burnt", ending, ending.winner);
  if (sprung) return say("lava");
  if (treading) return say("treading");
  if (view.phase === "hide" && view.to_act.length)
    return say("hiding", { context: view.to_act.length });
  if (view.phase === "bid" && count === tilesOnBoard(view)) return say("cornered");
  if (view.phase === "bid") return say(count ? "answering" : "opening");
  if (view.phase !== "step") return say("settling");
  const left = (count ?? 0) - view.stepped.length;
  if (!left) return say("across");
  return say(`${own ? "own_" : ""}${view.stepped.length ? "step" : "first_step"}`, { count: left });
}

/**
 * @param {Moment} moment
 * @param {{seat: number, task: string} | null} asked What this device is being asked.
 */
export function statusLine(moment, asked) {
  const { key, values } = describe(moment);
  if (!asked) return t(`tiptoe.status.${key.replace("own_", "")}`, values);
  const context = moment.frame.mine.length === 1 && "alone";
  return t(`tiptoe.ask.${asked.task}`, { ...values, seat: asked.seat, context });
}

export function makeNotice() {
  const mark = build(html("span", { class: "tt-medal" }));
  const [title, detail] = [build(html("strong")), build(html("span", { class: "tt-detail" }))];
  const element = build(html("div", { class: "tt-notice" }, mark, html("p", {}, title, detail)));
  let marked = -1;

  /** @param {Moment} moment */
  function show(moment) {
    const { key, seat, values } = describe(moment);
    const fate =
      moment.ending && chaosAfterLoss(moment.view, moment.ending.loser) ? "chaos" : "life";
    const { mine } = moment.frame;
    const playing = mine.length > 0;
    const news = t(`tiptoe.notice.${key}`, values);
    const loss = moment.ending && key !== "won";
    const out =
      !loss && key !== "won" && mine.length > 0 && !mine.some((own) => moment.view.lives[own]);
    render(title, out ? t("tiptoe.you_are_out") : news);
    const more = loss
      ? t(`tiptoe.loses.${fate}`, { ...values, context: !values.lives_left && "out" })
      : t(`tiptoe.detail.${key}`, { ...values, context: playing && "playing" });
    render(detail, out ? news : more);
    const about = out ? mine[0] : seat;
    if (about !== marked) mark.replaceChildren(build(seatMark(about)));
    marked = about;
    element.style.setProperty("--seat", seatColour(about));
    set(element, { "data-news": !!moment.ending || key === "won" });
  }

  return { element, show };
}
